package values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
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

  void aListIsCheckedAndCopied() throws Exception {
    List<String> tags = new ArrayList<>(List.of("new"));
    Bill bill = bill(Map.of("id", "a", "cents", 1L, "tags", tags));
    tags.clear();

    assertThat(bill.tags()).containsExactly("new");
    assertThatThrownBy(() -> bill(Map.of("id", "a", "cents", 1L, "tags", Arrays.asList("a", null))))
        .hasMessageContaining("Bill.tags[1]");
  }
}
