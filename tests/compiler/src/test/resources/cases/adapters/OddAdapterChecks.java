package adapters;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static dev.tuplesmith.compiler.Wire.assertFieldsCross;
import static dev.tuplesmith.compiler.Wire.descriptorOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

class OddAdapterChecks {
  static final class Bits implements TypeAdapter<BitSet, long[]> {
    @Override
    public long[] toWire(BitSet bits) {
      return bits.toLongArray();
    }

    @Override
    public BitSet fromWire(long[] words) {
      return BitSet.valueOf(words);
    }
  }

  static final class Cell implements TypeAdapter<AtomicReference<Money>, List<@Nullable Money>> {
    @Override
    public List<@Nullable Money> toWire(AtomicReference<Money> cell) {
      return Collections.singletonList(cell.get());
    }

    @Override
    public AtomicReference<Money> fromWire(List<@Nullable Money> content) {
      return new AtomicReference<>(content.get(0));
    }
  }

  static final class Box<T> {
    T content;
  }

  @Adapters({Bits.class, Cell.class})
  @StreamSchema
  interface Mixed {
    Map<BitSet, Set<BitSet>> keyed();

    List<? extends BitSet> bounded();

    Optional<BitSet> optional();

    @Nullable BitSet absent();

    Box<BitSet> boxed();

    List<AtomicReference<Money>> cells();
  }

  void adaptersServeKeysBoundsArgumentsAndOneAnother() {
    BitSet bits = BitSet.valueOf(new long[] {5});
    Box<BitSet> box = new Box<>();
    box.content = bits;

    assertFieldsCross(
        OddAdapterChecks_MixedTuple.SCHEMA,
        OddAdapterChecks_MixedTuple.of(
            Map.of(bits, Set.of(bits)),
            List.of(bits),
            Optional.of(bits),
            null,
            box,
            List.of(new AtomicReference<>(new Money(3)), new AtomicReference<>())));
    assertThat(descriptorOf(OddAdapterChecks_MixedTuple.SCHEMA))
        .contains("\"cells\" list<list<long?>>");
  }

  static final class Digits implements TypeAdapter<Integer, String> {
    @Override
    public String toWire(Integer number) {
      return Integer.toString(Math.toIntExact(number * 2L) / 2);
    }

    @Override
    public Integer fromWire(String digits) {
      return Integer.valueOf(digits);
    }
  }

  @Adapters(Digits.class)
  @StreamSchema
  record Counts(int plain, Integer boxed) {}

  void anAdapterOfABoxLeavesItsPrimitiveAlone() {
    assertCrosses(OddAdapterChecks_CountsTuple.SCHEMA, new Counts(1, 2));
    assertThat(descriptorOf(OddAdapterChecks_CountsTuple.SCHEMA))
        .endsWith("\"plain\" int\n  \"boxed\" String\n");
  }

  void anExceptionInAnAdapterNamesTheField() {
    assertThatThrownBy(
            () ->
                assertCrosses(
                    OddAdapterChecks_CountsTuple.SCHEMA, new Counts(1, Integer.MAX_VALUE)))
        .hasMessageContainingAll("Counts.boxed", "ArithmeticException");
  }
}
