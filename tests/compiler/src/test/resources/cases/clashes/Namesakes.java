package clashes;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
record Namesakes(First.Item first, Second.Item second, clashes.jdk.String text, String plain) {
  interface First {
    record Item(int id) {}
  }

  interface Second {
    record Item(String id) {}
  }
}
