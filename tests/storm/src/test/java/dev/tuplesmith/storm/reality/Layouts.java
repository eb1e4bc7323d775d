package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.all;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Schemas that differ in their fields' names and order, and in the type of their time. */
final class Layouts {
  static final String DEFAULT_NOTE = "none";

  private Layouts() {}

  @StreamSchema
  interface WithDefault {
    String key();

    long time();

    @Default
    default String note() {
      return DEFAULT_NOTE;
    }
  }

  @StreamSchema
  record Plain(String key, long time) {}

  @StreamSchema
  record Swapped(long time, String key) {}

  @StreamSchema
  record KeyOnly(String key) {}

  @StreamSchema
  record TimeOnly(long time) {}

  @StreamSchema
  record WithNote(String note, String key, long time) {}

  @StreamSchema
  record WithOptionalNote(String key, long time, Optional<String> note) {}

  @StreamSchema
  record AtInstant(String key, Instant time) {}

  @StreamSchema
  record AtDate(String key, Date time) {}

  @StreamSchema
  record AtInt(String key, int time) {}

  @StreamSchema
  record AtNullable(String key, @Nullable Long time) {}

  @StreamSchema
  record AtObject(String key, Object time) {}

  @StreamSchema
  record AtText(String key, String time) {}

  static List<Shape> shapes() {
    return List.of(
        Shape.of(Layouts_PlainTuple.SCHEMA, () -> all("RED", "no color")),
        Shape.of(Layouts_SwappedTuple.SCHEMA, () -> all("RED", "no color")),
        Shape.of(Layouts_KeyOnlyTuple.SCHEMA, () -> all("RED", "no color")),
        Shape.of(Layouts_TimeOnlyTuple.SCHEMA, () -> all("RED", "no color")),
        Shape.of(Layouts_WithNoteTuple.SCHEMA, () -> all("RED", "no color")),
        Shape.of(Layouts_WithOptionalNoteTuple.SCHEMA, () -> all("RED", "no color")),
        Shape.of(Layouts_WithDefaultTuple.SCHEMA, () -> all("RED", "no color")),
        new Shape(
            Layouts_AtInstantTuple.SCHEMA, () -> all("RED", "no color"), Instant::ofEpochMilli),
        new Shape(
            Layouts_AtDateTuple.SCHEMA,
            () -> all("RED", "no color"),
            millis -> Date.from(Instant.ofEpochMilli(millis))),
        new Shape(Layouts_AtIntTuple.SCHEMA, () -> all("RED", "no color"), millis -> (int) millis),
        new Shape(
            Layouts_AtNullableTuple.SCHEMA,
            () -> all("RED", "no color"),
            millis -> millis % 2 == 0 ? millis : null),
        new Shape(Layouts_AtObjectTuple.SCHEMA, () -> all("RED", "no color"), millis -> millis),
        new Shape(Layouts_AtTextTuple.SCHEMA, () -> all("RED", "no color"), Long::toString));
  }
}
