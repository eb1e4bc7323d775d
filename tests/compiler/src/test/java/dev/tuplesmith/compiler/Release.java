package dev.tuplesmith.compiler;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.TypedValues;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** One version of a project whose schema is {@code Event}, compiled and in a loader of its own. */
final class Release {
  final Build build;
  private final String packageName;
  private final ClassLoader loader;

  /** The sample is an expression for an {@code Event}. */
  Release(String source, String sample) throws IOException {
    this("app", source, sample);
  }

  Release(String packageName, String source, String sample) throws IOException {
    this.packageName = packageName;
    String factory = "class Sample { static Event create() { return " + sample + "; } }";
    build =
        new Project(Toolchain.JAVAC)
            .type(packageName + ".Event", source + factory)
            .options("-Xlint:-auxiliaryclass")
            .compile()
            .clean();
    loader = build.load();
  }

  /** Puts this version into the history of a later one, as the record command does. */
  Release recordedIn(Release later) {
    runWith(loader, () -> SchemaHistory.main(new String[] {later.build.classes().toString()}));
    return this;
  }

  TypedValues<?> sample() throws ReflectiveOperationException {
    Method create = loader.loadClass(packageName + ".Sample").getDeclaredMethod("create");
    create.setAccessible(true);
    Schema<?> schema = Build.schemaOf(loader.loadClass(packageName + ".EventTuple"));
    return valuesOf(schema, create.invoke(null));
  }

  static <T> TypedValues<T> valuesOf(Schema<T> schema, Object value) {
    return schema.values(schema.codec().accept(value, "sample"));
  }

  /** What the check remarks of this project. The tests' own schemas are on its class path too. */
  List<String> verify() {
    List<String> remarks = new ArrayList<>();
    runWith(loader, () -> remarks.addAll(SchemaHistory.verify()));
    return remarks.stream().filter(remark -> remark.contains(" Event.")).toList();
  }

  /** What this release reads from the other's sample. */
  TypedValues<?> restore(Release earlier, StoredForm form) throws ReflectiveOperationException {
    byte[] stored = form.write(earlier.sample());
    List<Object> restored = new ArrayList<>();
    runWith(loader, () -> restored.add(form.read(stored)));
    return (TypedValues<?>) restored.get(0);
  }

  static void runWith(ClassLoader loader, Runnable work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      work.run();
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
