package dev.tuplesmith.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import org.jspecify.annotations.Nullable;

/** Schemas that fit, and fail to fit, one another. */
final class Schemas {
  static final Schema<Word> WORD = WordTuple.SCHEMA;
  static final Schema<WordCount> WORD_COUNT = WordCountTuple.SCHEMA;
  static final Schema<Order> ORDER = OrderTuple.SCHEMA;
  static final Schema<SmallCount> SMALL_COUNT = Schemas_SmallCountTuple.SCHEMA;
  static final Schema<MaybeCount> MAYBE_COUNT = Schemas_MaybeCountTuple.SCHEMA;
  static final Schema<AnyCount> ANY_COUNT = Schemas_AnyCountTuple.SCHEMA;
  static final Schema<Line> LINE = Schemas_LineTuple.SCHEMA;

  private Schemas() {}

  @StreamSchema
  record SmallCount(String word, int count) {}

  @StreamSchema
  record MaybeCount(String word, @Nullable Long count) {}

  @StreamSchema
  record AnyCount(String word, @Opaque Object count) {}

  @StreamSchema
  record Line(String text) {}
}
