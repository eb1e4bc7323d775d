package dev.tuplesmith.storm.reality;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.type.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * A schema with sample rows. Most have the fields {@code key} and {@code time}. The samples must
 * hold each way in which the type can fail a reader, or a true fault could not be shown.
 *
 * @param keys makes new objects on each call, as another producer would
 * @param time gives the time field's value for some milliseconds
 */
record Shape(Schema<?> schema, Supplier<List<Object>> keys, LongFunction<Object> time) {
  static final String KEY = "key";
  static final String TIME = "time";

  /** A shape whose time is a {@code long}. */
  static Shape of(Schema<?> schema, Supplier<List<Object>> keys) {
    return new Shape(schema, keys, millis -> millis);
  }

  static List<Object> all(Object... samples) {
    return Arrays.asList(samples);
  }

  /** One row for each key, in the first seconds of event time. */
  List<List<Object>> rows() {
    List<List<Object>> rows = new ArrayList<>();
    for (Object key : keys.get()) {
      rows.add(row(key, 1_000 + rows.size()));
    }
    return rows;
  }

  List<Object> rowAt(long millis) {
    return row(keys.get().get(0), millis);
  }

  private List<Object> row(Object key, long millis) {
    List<Object> row = new ArrayList<>();
    for (Field field : schema.codec().fields()) {
      boolean absent = field.codec().kind() == Kind.NULLABLE && millis % 2 == 1;
      row.add(
          switch (field.name()) {
            case KEY -> key;
            case TIME -> time.apply(millis);
            default -> absent ? null : "other";
          });
    }
    return row;
  }

  /** The row as a typed component emits it. */
  List<Object> typed(List<Object> row) {
    return typed(schema, row);
  }

  private static <T> List<Object> typed(Schema<T> schema, List<Object> row) {
    return schema.values(schema.from(row));
  }

  @Override
  public String toString() {
    return schema.toString();
  }
}
