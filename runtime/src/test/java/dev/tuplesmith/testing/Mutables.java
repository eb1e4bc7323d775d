package dev.tuplesmith.testing;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.Date;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.storm.Config;

/** A field of each kind that is shared rather than copied. A copier does not change that. */
@StreamSchema
@SuppressWarnings({"ArrayRecordComponent", "JavaUtilDate"})
public record Mutables(
    byte[] bytes,
    Date date,
    List<int[]> nested,
    @Opaque Counter shared,
    @Opaque(copier = Copier.class) Counter copied) {

  /** Has no {@code equals}. */
  public static final class Counter {
    int value;
  }

  public static final class Copier implements UnaryOperator<Counter> {
    @Override
    public Counter apply(Counter original) {
      Counter copy = new Counter();
      copy.value = original.value;
      return copy;
    }
  }

  static Mutables sample() {
    return new Mutables(
        new byte[1], new Date(0), List.of(new int[1]), new Counter(), new Counter());
  }

  static Config conf() {
    Config conf = new Config();
    conf.registerSerialization(Counter.class);
    return conf;
  }

  void change(String field) {
    switch (field) {
      case "bytes" -> bytes[0]++;
      case "date" -> date.setTime(1);
      case "nested" -> nested.get(0)[0]++;
      case "shared" -> shared.value++;
      case "copied" -> copied.value++;
      default -> throw new IllegalArgumentException(field);
    }
  }
}
