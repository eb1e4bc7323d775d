package program;

import dev.tuplesmith.annotations.StreamSchema;

/** Schemas that would each draw a warning, but for its tag. */
final class Silenced {
  interface Bean {
    long getId();
  }

  @StreamSchema
  @SuppressWarnings("RenamedField")
  interface Renamed extends Bean {
    String name();
  }

  @StreamSchema
  @SuppressWarnings("ConstantDeadlock")
  interface WithConstant {
    WithConstant EMPTY = Silenced_WithConstantTuple.of("");

    String name();

    default boolean isEmpty() {
      return name().isEmpty();
    }
  }

  @interface Default {}

  @StreamSchema
  @SuppressWarnings("ForeignDefault")
  interface WithForeignDefault {
    String name();

    @Default
    default int retries() {
      return 3;
    }
  }

  private Silenced() {}
}
