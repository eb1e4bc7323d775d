package values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builders that are filled as a JSON library does it, past their stages and setters. */
class ReflectionChecks {
  @StreamSchema
  interface Bill {
    String id();

    long cents();

    List<String> tags();
  }

  @StreamSchema
  record Line(String id, long cents) {}

  @StreamSchema
  record Numbers(int count, long countIsSet, float share, double mean, boolean exact) {}

  private static <B> B filled(Class<B> type, Map<String, Object> fields) throws Exception {
    Constructor<B> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    B builder = constructor.newInstance();
    for (Map.Entry<String, Object> each : fields.entrySet()) {
      Field field = type.getDeclaredField(each.getKey());
      field.setAccessible(true);
      field.set(builder, each.getValue());
    }
    return builder;
  }

  private static Bill bill(Map<String, Object> fields) throws Exception {
    return filled(ReflectionChecks_BillTuple.Builder.class, fields).build();
  }

  private static Line line(Map<String, Object> fields) throws Exception {
    return filled(ReflectionChecks_LineTuple.Builder.class, fields).build();
  }

  void buildNamesARequiredFieldThatWasNotSet() {
    assertThatThrownBy(() -> bill(Map.of())).hasMessage("Bill.id is required, but was not set");
    assertThatThrownBy(() -> line(Map.of())).hasMessage("Line.id is required, but was not set");
  }

  void aPrimitiveThatWasNotSetIsNotZero() throws Exception {
    assertThatThrownBy(() -> bill(Map.of("id", "a"))).hasMessageContaining("Bill.cents");
    assertThatThrownBy(() -> line(Map.of("id", "a"))).hasMessageContaining("Line.cents");
    assertThat(line(Map.of("id", "a", "cents", 0L))).isEqualTo(new Line("a", 0));
  }

  void eachKindOfPrimitiveIsMissed() throws Exception {
    Map<String, Object> zeros =
        Map.of("count", 0, "countIsSet", 0L, "share", 0f, "mean", 0d, "exact", false);
    assertThat(filled(ReflectionChecks_NumbersTuple.Builder.class, zeros).build())
        .isEqualTo(new Numbers(0, 0, 0, 0, false));
    for (String name : zeros.keySet()) {
      Map<String, Object> rest = new HashMap<>(zeros);
      rest.remove(name);
      assertThatThrownBy(filled(ReflectionChecks_NumbersTuple.Builder.class, rest)::build)
          .hasMessage("Numbers." + name + " is required, but was not set");
    }
  }

  void aSetterTakesTheNumberThatABuilderStartsWith() {
    int first = dev.tuplesmith.internal.codec.Field.UNSET_NUMBER;
    assertThat(ReflectionChecks_NumbersTuple.of(first, first, first, first, true))
        .isEqualTo(new Numbers(first, first, first, first, true));
  }

  void aBuilderHoldsNumbersWithoutBoxes() {
    assertThat(ReflectionChecks_NumbersTuple.Builder.class.getDeclaredFields())
        .extracting(Field::getType)
        .noneMatch(Number.class::isAssignableFrom);
  }

  void aListIsCheckedAndCopied() throws Exception {
    List<String> tags = new ArrayList<>(List.of("new"));
    Bill bill = bill(Map.of("id", "a", "cents", 1L, "tags", tags));
    tags.clear();

    assertThat(bill.tags()).containsExactly("new");
    assertThatThrownBy(() -> bill(Map.of("id", "a", "cents", 1L, "tags", Arrays.asList("a", null))))
        .hasMessageContaining("Bill.tags[1]");
  }
}
