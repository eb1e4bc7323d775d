package clashes.jdk;

import dev.tuplesmith.annotations.StreamSchema;

/** This package's types hide those of java.lang, and share names with those of the runtime. */
@StreamSchema
public interface Hidden {
  Object object();

  String string();

  java.lang.String text();

  long count();

  Builder builder();

  Fields fields();

  Types types();

  java.util.List<List> lists();

  static Hidden sample() {
    return HiddenTuple.of(
        new Object(),
        new String("a"),
        "b",
        1,
        new Builder(),
        new Fields(),
        new Types(),
        java.util.List.of(new List()));
  }
}
