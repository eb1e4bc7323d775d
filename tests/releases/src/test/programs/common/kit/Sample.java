package kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;

/**
 * A value that is the same in every run.
 *
 * @param generated its schema's generated class
 * @param dump all of the value, as it was before Tuplesmith saw it
 * @param forms the forms in which it is stored
 */
public record Sample<T>(String name, Class<?> generated, T value, String dump, Set<Form> forms) {
  public static <T> Sample<T> of(String name, Class<?> generated, T made) {
    String dump = Dump.of(made);
    Schema<T> schema = Reflect.constant(generated, "SCHEMA");
    T value = schema.from(Reflect.<List<Object>>call(generated, "values", made));
    Sample<T> sample = new Sample<>(name, generated, value, dump, EnumSet.allOf(Form.class));
    return Dump.isGenerated(value)
        ? sample
        : sample.without(Form.VALUE_IN_STATE).without(Form.JAVA_SERIALIZED_VALUE);
  }

  public Sample<T> without(Form form) {
    Set<Form> rest = EnumSet.copyOf(forms);
    rest.remove(form);
    return new Sample<>(name, generated, value, dump, rest);
  }

  public Schema<T> schema() {
    return Reflect.constant(generated, "SCHEMA");
  }

  public Fields fields() {
    return Reflect.constant(generated, "FIELDS");
  }

  public List<Object> values() {
    return Reflect.call(generated, "values", value);
  }

  public T from(Tuple tuple) {
    return Reflect.call(generated, "from", tuple);
  }

  /** Fails unless the other value holds all that this one does. */
  public void assertIs(Object other) {
    assertThat(Dump.of(other)).as(name).isEqualTo(dump);
  }

  /** Kryo's own serializers of {@code Float} and {@code Double} know only one NaN. */
  void assertIsButForNanBits(Object other) {
    String bits = "NaN/\\w+";
    assertThat(Dump.of(other).replaceAll(bits, "NaN"))
        .as(name)
        .isEqualTo(dump.replaceAll(bits, "NaN"));
  }
}
