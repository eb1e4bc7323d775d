package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.TestTuples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class ReadingTest {
  private static final WordCount THE = WordCountTuple.of("the", 3);

  @StreamSchema
  record Transfer(String from, String to) {}

  @Test
  void aTupleOfTheSameSchemaGivesTheValueItself() {
    assertThat(WordCountTuple.from(TestTuples.of(WordCountTuple.SCHEMA, THE))).isSameAs(THE);
    assertThat(WordCountTuple.SCHEMA.from(WordCountTuple.values(THE))).isSameAs(THE);
  }

  @Test
  void aSubsetIsReadByNameFromAnyLayout() {
    assertThat(WordTuple.from(TestTuples.of(WordCountTuple.SCHEMA, THE)).word()).isEqualTo("the");
    assertThat(WordTuple.SCHEMA.from(WordCountTuple.values(THE)).word()).isEqualTo("the");
    for (int layout = 0; layout < 200; layout++) {
      Fields fields = new Fields("count", "extra" + layout, "word");
      assertThat(WordCountTuple.from(tuple(fields, 3L, null, "the"))).isEqualTo(THE);
    }
  }

  @Test
  void numbersConvertOnlyWhenNothingIsLost() {
    assertThat(WordCountTuple.from(tuple(WordCountTuple.FIELDS, "the", 3))).isEqualTo(THE);
    for (Object count : List.of(3.5, "3", true)) {
      assertThatThrownBy(() -> WordCountTuple.from(tuple(WordCountTuple.FIELDS, "the", count)))
          .isInstanceOf(SchemaMismatchException.class)
          .hasMessageContainingAll(
              "'source'", "'default'", "count", "long", count.getClass().getSimpleName());
    }
  }

  @Test
  void anEnumIsReadFromItsExactNameOnly() {
    List<Object> values = new ArrayList<>(OrderTuple.values(Orders.paid()));
    int status = OrderTuple.FIELDS.fieldIndex("status");

    values.set(status, "PAID");
    assertThat(OrderTuple.SCHEMA.from(values).status()).isEqualTo(Order.Status.PAID);
    values.set(status, "paid");
    assertThatThrownBy(() -> OrderTuple.SCHEMA.from(values))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("status");
  }

  @Test
  void aMissingOrNullRequiredFieldIsNamed() {
    assertThatThrownBy(() -> WordCountTuple.from(tuple(new Fields("word"), "the")))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("expected the field 'count' (long), found only [word]");
    assertThatThrownBy(() -> WordCountTuple.from(tuple(WordCountTuple.FIELDS, "the", null)))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContainingAll("count", "null");
  }

  @Test
  void valuesEmittedOnAStreamWithTheirNamesElsewhereAreRefused() {
    List<Object> values = ReadingTest_TransferTuple.values(new Transfer("a", "b"));
    Tuple swapped = TestTuples.untyped(new Fields("to", "from"), values);

    assertThatThrownBy(() -> ReadingTest_TransferTuple.from(swapped))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("wrong stream");
  }

  @Test
  void aStreamThatFitsVouchesForNoOther() {
    List<Object> values = ReadingTest_TransferTuple.values(new Transfer("a", "b"));
    Fields fits = ReadingTest_TransferTuple.FIELDS;
    Fields swapped = new Fields("to", "from");
    // These two stream ids have one hash.
    GeneralTopologyContext one =
        context(Map.of("left", Map.of("Aa", fits, "BB", swapped), "right", Map.of("Aa", swapped)));
    GeneralTopologyContext other = context(Map.of("left", Map.of("Aa", swapped)));

    for (Tuple misfit :
        List.of(
            new TupleImpl(one, values, "left", 1, "BB"),
            new TupleImpl(one, values, "right", 1, "Aa"),
            new TupleImpl(other, values, "left", 1, "Aa"))) {
      assertThat(ReadingTest_TransferTuple.from(new TupleImpl(one, values, "left", 1, "Aa")))
          .isEqualTo(new Transfer("a", "b"));
      assertThatThrownBy(() -> ReadingTest_TransferTuple.from(misfit))
          .isInstanceOf(SchemaMismatchException.class);
    }
  }

  private static GeneralTopologyContext context(Map<String, Map<String, Fields>> streams) {
    return new GeneralTopologyContext(
        new StormTopology(),
        Map.of(Config.STORM_CLUSTER_MODE, "distributed"),
        Map.of(),
        Map.of(),
        streams,
        "test");
  }

  @Test
  void aTickIsCalledOne() {
    assertThatThrownBy(() -> WordTuple.from(TestTuples.tick()))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("tick tuple");
  }

  @Test
  void untypedCodeSeesPlainValues() {
    List<Object> values = WordCountTuple.values(THE);

    assertThat(values).isEqualTo(new Values("the", 3L)).hasSameHashCodeAs(new Values("the", 3L));
    assertThat(values.stream().toList()).containsExactly("the", 3L);
    assertThatThrownBy(() -> values.set(0, "a")).isInstanceOf(UnsupportedOperationException.class);
  }

  private static Tuple tuple(Fields fields, Object... values) {
    return TestTuples.untyped(fields, new Values(values));
  }
}
