package errors;

import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

class Adapting {
  static class Base<T, W> implements TypeAdapter<T, W> {
    public W toWire(T value) { return null; }

    public T fromWire(W wire) { return null; }
  }

  static class ByName extends Base<Thread, String> {}

  static class ById extends Base<Thread, Long> {}

  static class Configured extends Base<Thread, Long> {
    Configured(int scale) {}
  }

  static class Circular extends Base<Thread, List<Thread>> {}

  static class Unfit extends Base<Thread, Process> {}

  private static class Secret extends Base<Thread, Long> {}

  @Adapters(String.class) @StreamSchema interface A {} // InvalidAdapter: String cannot be an adapter, since it does not implement TypeAdapter

  @Adapters(Base.class) @StreamSchema interface B {} // InvalidAdapter: does not name its two types exactly

  @Adapters(Configured.class) @StreamSchema interface C {} // InvalidAdapter: has no constructor that generated code can call

  @Adapters(int[].class) @StreamSchema interface D {} // InvalidAdapter: is not a class

  @Adapters({ByName.class, ById.class}) @StreamSchema interface E {} // AmbiguousAdapter: ByName and ById both adapt Thread

  @Adapters(Circular.class)
  @StreamSchema
  interface F {
    Thread owner(); // InvalidAdapter: has a wire type that leads back to Thread
  }

  @Adapters(Unfit.class)
  @StreamSchema
  interface G {
    Thread owner(); // UnsupportedType: G.owner has type Process
  }

  @Adapters(Secret.class) @StreamSchema interface H {} // InvalidAdapter: Secret cannot be an adapter
}
