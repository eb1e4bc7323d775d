package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCount;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.HarnessBuilder;
import dev.tuplesmith.testing.TestTuples;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.Constants;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class HandlerChoiceTest {
  private static final Schema<Word> WORD = WordTuple.SCHEMA;
  private static final Schema<WordCount> COUNT = WordCountTuple.SCHEMA;
  private static final Schema<Banned> BANNED = HandlerChoiceTest_BannedTuple.SCHEMA;
  private static final Schema<Tagged> TAGGED = HandlerChoiceTest_TaggedTuple.SCHEMA;

  @StreamSchema
  record Banned(String word) {}

  @StreamSchema
  record Tagged(String word, Optional<String> tag) {}

  private final List<String> chosen = new ArrayList<>();

  private <T> Handler<T> on(BoltDefinition bolt, Schema<T> schema, String name) {
    return bolt.on(schema, value -> chosen.add(name));
  }

  private HarnessBuilder handling(Schema<?>... schemas) {
    return Bolts.harness(bolt -> List.of(schemas).forEach(s -> on(bolt, s, s.toString())));
  }

  @Test
  void eachInputGoesToTheSchemaThatReadsMostOfIt() {
    try (BoltHarness bolt =
        handling(WORD, COUNT, OrderTuple.SCHEMA)
            .input("a", WORD.stream())
            .input("b", "default", new Fields("count", "extra", "word"))
            .input("b", OrderTuple.SCHEMA.stream("orders"))
            .start()) {
      for (int round = 0; round < 2; round++) {
        bolt.send("a", "default", new Values("tea"));
        bolt.send("b", "default", new Values(1, true, "tea"));
        bolt.send(OrderTuple.SCHEMA, Orders.paid());
      }
    }

    assertThat(chosen).containsExactly("Word", "WordCount", "Order", "Word", "WordCount", "Order");
  }

  @Test
  void anOptionalFieldCountsOnlyWhereTheStreamHasIt() {
    try (BoltHarness bolt =
        handling(TAGGED, WORD)
            .input("a", "default", new Fields("word"))
            .input("b", "default", new Fields("word", "tag"))
            .start()) {
      bolt.send("a", "default", new Values("tea"));
      bolt.send("b", "default", new Values("tea", "green"));
    }

    assertThat(chosen).containsExactly("Word", "Tagged");
  }

  @Test
  void schemasWithTheSameNamesAreToldApartByWhatTheirSourcesDeclare() {
    try (BoltHarness bolt =
        handling(WORD, BANNED).input("a", BANNED.stream()).input("b", WORD.stream()).start()) {
      bolt.send(BANNED, new Banned("coffee"));
      bolt.send(WORD, WordTuple.of("tea"));
    }

    assertThat(chosen).containsExactly("Banned", "Word");
  }

  @Test
  void theNarrowestHandlerWins() {
    HarnessBuilder harness =
        Bolts.harness(
            bolt -> {
              on(bolt, COUNT, "any");
              on(bolt, WORD, "component").fromComponent("a");
              on(bolt, WORD, "stream").fromStream("late");
              on(bolt, WORD, "both").fromComponent("a").fromStream("late");
            });
    List<List<String>> inputs =
        List.of(
            List.of("b", "new"), List.of("a", "new"), List.of("b", "late"), List.of("a", "late"));
    inputs.forEach(input -> harness.input(input.get(0), COUNT.stream(input.get(1))));

    try (BoltHarness bolt = harness.start()) {
      inputs.forEach(input -> bolt.send(input.get(0), input.get(1), new Values("tea", 1L)));
    }

    assertThat(chosen).containsExactly("any", "component", "stream", "both");
  }

  private void countsFromAOrWords(BoltDefinition bolt) {
    on(bolt, COUNT, "count").fromComponent("a");
    on(bolt, WORD, "word");
  }

  @Test
  void aWiderHandlerTakesAComponentsOtherStreams() {
    try (BoltHarness bolt =
        Bolts.harness(this::countsFromAOrWords)
            .input("a", COUNT.stream())
            .input("a", WORD.stream("words"))
            .start()) {
      bolt.send(WORD, WordTuple.of("tea"));
    }

    assertThat(chosen).containsExactly("word");
  }

  @Test
  void aWiderHandlerDoesNotHideThatANarrowOneFitsNothing() {
    assertThatIllegalStateException()
        .isThrownBy(Bolts.harness(this::countsFromAOrWords).input("a", WORD.stream())::start)
        .withMessageContaining("no handler: WordCount from component 'a' also needs [count]");
  }

  @Test
  void prepareNamesEveryInputWithNoHandlerOrWithTwo() {
    HarnessBuilder harness =
        handling(WORD, BANNED)
            .input("a", "default", new Fields("word"))
            .input("b", "lines", new Fields("line"));

    assertThatIllegalStateException()
        .isThrownBy(harness::start)
        .withMessage(
            """
            Bolt 'bolt' cannot take all its inputs:
              component 'a', stream 'default' [word] fits these handlers equally: [Word, Banned]. \
            Narrow them with fromComponent or fromStream
              component 'b', stream 'lines' [line] has no handler: Word also needs [word]; \
            Banned also needs [word]\
            """);
  }

  @Test
  void handlersThatReadDifferentFieldsOfAnInputFitEqually() {
    assertThatIllegalStateException()
        .isThrownBy(handling(COUNT, TAGGED).input(new Fields("word", "count", "tag"))::start)
        .withMessageContaining("equally: [WordCount, Tagged]");
  }

  @Test
  void anInputThatEveryHandlerIsNarrowedAwayFromHasNone() {
    HarnessBuilder harness = Bolts.harness(bolt -> on(bolt, WORD, "").fromComponent("splt"));

    assertThatIllegalStateException()
        .isThrownBy(harness.input("split", WORD.stream())::start)
        .withMessageEndingWith("the bolt handles only [Word from component 'splt']");
  }

  @Test
  void stormsOwnStreamsAreAckedUnlessAHandlerNamesOne() {
    List<String> streams =
        List.of("$checkpoint", Constants.COORDINATED_STREAM_ID, "__other", "__wanted");
    HarnessBuilder harness =
        Bolts.harness(
            bolt -> {
              on(bolt, WORD, "any");
              on(bolt, WORD, "named").fromStream("__wanted");
            });
    streams.forEach(id -> harness.input(WORD.stream(id)));

    try (BoltHarness bolt = harness.start()) {
      streams.forEach(id -> bolt.send("source", id, new Values("tea")));

      assertThat(chosen).containsExactly("named");
      assertThat(bolt.acked()).hasSize(4);
    }
  }

  @Test
  void aTupleFromNoSubscriptionIsRoutedByTheSameRules() {
    List<TopologyContext> contexts = new ArrayList<>();
    Bolts.harness(bolt -> bolt.onPrepare((conf, context) -> contexts.add(context))).start().close();
    TypedBolt unwired = Bolts.of(bolt -> bolt.onManual(WORD, (in, tuple) -> chosen.add(in.word())));
    Tuple tea = TestTuples.of(COUNT, WordCountTuple.of("tea", 1));
    assertThatIllegalStateException()
        .isThrownBy(() -> unwired.execute(tea))
        .withMessageEndingWith("has not been prepared");

    unwired.prepare(Map.of(), contexts.get(0), new OutputCollector(null));
    unwired.execute(tea);

    assertThat(chosen).containsExactly("tea");
    assertThatIllegalStateException()
        .isThrownBy(
            () -> unwired.execute(TestTuples.of(OrderTuple.SCHEMA.stream("orders"), Orders.paid())))
        .withMessageEndingWith("has no handler: Word also needs [word]");
  }

  @Test
  void narrowingTwiceIsRefusedRatherThanReplacingTheFirst() {
    TypedBolt twice = Bolts.of(bolt -> on(bolt, WORD, "").fromStream("a").fromStream("b"));

    assertThatIllegalStateException()
        .isThrownBy(twice::getComponentConfiguration)
        .withMessageContaining("Word on stream 'a' cannot name the stream 'b' too");
  }
}
