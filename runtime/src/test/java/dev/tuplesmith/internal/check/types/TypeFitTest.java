package dev.tuplesmith.internal.check.types;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.internal.check.types.TypeFit.Verdict;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.wire.InvalidValueException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** For every pair of types, the check's verdict against what reading really does. */
class TypeFitTest {
  enum Size {
    SMALL
  }

  enum Shade {
    SMALL
  }

  sealed interface Shape {}

  record Dot() implements Shape {}

  record Square(int side) implements Shape {}

  record Cell<V>(V value) {}

  record Chain<V>(V value, @Nullable Chain<V> next) {}

  @StreamSchema
  @SuppressWarnings("ArrayRecordComponent") // It only lists types.
  record Types(
      byte tiny,
      int number,
      long wide,
      float single,
      double real,
      BigDecimal decimal,
      @Nullable Integer maybeNumber,
      Optional<Long> optionalWide,
      String text,
      Size size,
      Shade shade,
      byte[] bytes,
      int[] numbers,
      Integer[] boxes,
      List<Integer> list,
      List<Long> wideList,
      List<@Nullable Integer> holes,
      Set<Integer> set,
      Map<String, Integer> map,
      Map<String, Size> sizes,
      Shape shape,
      Square square,
      Cell<Integer> cell,
      Cell<String> textCell,
      Chain<Integer> chain,
      Chain<Long> wideChain,
      Word word,
      WordCount wordCount,
      @Opaque Object anything,
      @Opaque Number anyNumber,
      @Opaque BitSet bits) {}

  private static final int MAX = Integer.MAX_VALUE;

  /** For each field, values that between them show every way in which it can fail to fit. */
  private static final Map<String, List<?>> SAMPLES =
      Map.ofEntries(
          samples("tiny", Byte.MIN_VALUE),
          samples("number", MAX),
          samples("wide", Long.MAX_VALUE),
          samples("single", Float.NaN, 0.1f),
          samples("real", Double.NaN, 0.1),
          samples("decimal", new BigDecimal("1.00000000000000000000001")),
          samples("maybeNumber", MAX, null),
          samples("optionalWide", Long.MAX_VALUE, null),
          samples("text", "SMALL", "other"),
          samples("size", Size.SMALL),
          samples("shade", Shade.SMALL),
          samples("bytes", (Object) new byte[] {1}),
          samples("numbers", (Object) new int[] {MAX}),
          samples("boxes", (Object) new Integer[] {MAX}),
          samples("list", List.of(MAX, MAX)),
          samples("wideList", List.of(Long.MAX_VALUE)),
          samples("holes", List.of(MAX, MAX), Arrays.asList(1, null)),
          samples("set", Set.of(MAX)),
          samples("map", Map.of("a", 1)),
          samples("sizes", Map.of("a", Size.SMALL)),
          samples("shape", new Dot(), new Square(1)),
          samples("square", new Square(1)),
          samples("cell", new Cell<>(1)),
          samples("textCell", new Cell<>("a")),
          samples("chain", new Chain<>(1, new Chain<>(2, null))),
          samples("wideChain", new Chain<>(1L, new Chain<>(Long.MAX_VALUE, null))),
          samples("word", WordTuple.of("a")),
          samples("wordCount", WordCountTuple.of("a", 1)),
          samples("anything", 1, "a"),
          samples("anyNumber", 1, 0.1),
          samples("bits", new BitSet()));

  private static Map.Entry<String, List<?>> samples(String field, Object... values) {
    return Map.entry(field, Arrays.asList(values));
  }

  @Test
  void theVerdictOnEveryPairIsBorneOut() {
    List<Field> fields = TypeFitTest_TypesTuple.SCHEMA.codec().fields();
    List<String> wrong = new ArrayList<>();
    for (Field source : fields) {
      Codec<?> sent = source.codec();
      List<?> values = SAMPLES.get(source.name()).stream().map(it -> sent.accept(it, "")).toList();
      for (Field read : fields) {
        Verdict verdict = TypeFit.of(sent, read);
        List<?> refused = values.stream().filter(value -> !canRead(read, value)).toList();
        boolean borneOut =
            switch (verdict) {
              case ALWAYS -> refused.isEmpty();
              case UNKNOWN -> sent.isOpaque() || refused.equals(List.of("other"));
              case UNLESS_NULL -> refused.size() == 1 && refused.toString().contains("null");
              case NOT -> !refused.isEmpty();
            };
        if (!borneOut) {
          wrong.add("%s as %s: %s, but refused %s".formatted(sent, read, verdict, refused));
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  private static boolean canRead(Field field, Object value) {
    try {
      field.codec().accept(value, field.name());
      return true;
    } catch (InvalidValueException e) {
      return false;
    }
  }
}
