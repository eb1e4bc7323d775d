package opaque;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@StreamSchema
@SuppressWarnings("rawtypes")
record Anything(
    @Opaque Object any,
    @Opaque Optional<BitSet> bits,
    @Opaque @Nullable ArrayList raw,
    @Opaque Comparable<? super String> bounded,
    @Opaque Optional<Outer<String>.Inner> inner,
    @Opaque Object @Nullable [] array,
    int plain) {
  static class Outer<T> {
    class Inner {}
  }
}
