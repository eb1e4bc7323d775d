package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.LINE;
import static dev.tuplesmith.check.Schemas.SMALL_COUNT;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.TopologyReport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.storm.Config;
import org.apache.storm.grouping.ShuffleGrouping;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroupingCheckTest {
  enum Colour {
    RED
  }

  record Named(String name, List<Long> numbers) {}

  record Painted(String name, Colour colour) {}

  @SuppressWarnings("ArrayRecordComponent") // That is the fault.
  record Raw(byte[] bytes) {}

  record Tree(List<Tree> branches) {}

  record OwnHash(Colour colour) {
    @Override
    public boolean equals(Object other) {
      return other instanceof OwnHash that && colour == that.colour;
    }

    @Override
    public int hashCode() {
      return colour.name().hashCode();
    }
  }

  public static final class Handle {}

  @StreamSchema
  interface Tile {
    Colour colour();

    List<int[]> corners();
  }

  @StreamSchema
  interface Keyed {
    String text();

    byte[] bytes();

    String[][] grid();

    Named named();

    Tree tree();

    Tile tile();

    Colour colour();

    Optional<Colour> maybeColour();

    Map<String, Colour> colours();

    Painted painted();

    Raw raw();

    List<byte[]> chunks();

    OwnHash ownHash();

    @Opaque
    Object anything();

    @Opaque
    Handle handle();
  }

  private static TopologyReport groupedBy(Consumer<BoltDeclarer> grouping) {
    TopologyBuilder builder = withSource(GroupingCheckTest_KeyedTuple.SCHEMA.stream()::declare);
    grouping.accept(builder.setBolt("sink", bolt()));
    Config conf = new Config();
    conf.registerSerialization(Handle.class);
    return report(builder, conf);
  }

  private static TopologyReport byFields(String field) {
    return groupedBy(sink -> sink.fieldsGrouping("source", new Fields(field)));
  }

  private static TopologyReport byKey(String field) {
    return groupedBy(sink -> sink.customGrouping("source", Groupings.byKey(field)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "bytes", "grid", "named", "tree", "tile"})
  void aKeyThatIsHashedByContentIsSound(String field) {
    TopologyReport report = byFields(field);
    assertSound(report);
    assertThat(report.unchecked()).noneMatch(line -> line.contains("hash"));
  }

  @ParameterizedTest
  @CsvSource({
    "colour, Colour",
    "maybeColour, Colour",
    "colours, Colour",
    "painted, Colour",
    "raw, byte[]",
    "chunks, byte[]"
  })
  void aKeyThatIsHashedByIdentityNeedsByKey(String field, String culprit) {
    assertThat(onlyFinding(byFields(field), Tag.UNSTABLE_KEY))
        .contains("field '" + field + "': " + culprit + " is hashed by identity")
        .endsWith("Use Groupings.byKey.");
    assertSound(byKey(field));
  }

  @Test
  void anOpaqueKeyNeedsAHashCodeOfItsOwn() {
    assertThat(onlyFinding(byFields("handle"), Tag.UNSTABLE_KEY)).contains("Give it a hashCode");
    assertThat(onlyFinding(byKey("handle"), Tag.UNSTABLE_KEY)).contains("Give it a hashCode");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ownHash", "anything"})
  void aHashCodeThatCannotBeJudgedIsListed(String field) {
    TopologyReport report = byFields(field);
    assertSound(report);
    assertThat(report.unchecked()).anyMatch(line -> line.contains(field + "': the hashCode of"));
  }

  @Test
  void aPartialKeyGroupingIsCheckedToo() {
    TopologyReport report =
        groupedBy(sink -> sink.partialKeyGrouping("source", new Fields("colour", "txet")));
    assertThat(report.findings())
        .extracting(Finding::tag, Finding::field)
        .containsExactly(tuple(Tag.UNSTABLE_KEY, "colour"), tuple(Tag.GROUPING_FIELD, "txet"));
  }

  @Test
  void anotherCustomGroupingIsListed() {
    TopologyReport report = groupedBy(sink -> sink.customGrouping("source", new ShuffleGrouping()));
    assertSound(report);
    assertThat(report.unchecked()).anyMatch(line -> line.contains("grouping (ShuffleGrouping)"));
  }

  @Test
  void aFieldOfAnotherStreamOfTheSourceIsAFaultThoughNimbusAcceptsIt() {
    TopologyBuilder builder = withSource(WORD.stream()::declare, LINE.stream("lines")::declare);
    builder.setBolt("sink", bolt()).fieldsGrouping("source", "lines", new Fields("word"));
    assertThat(onlyFinding(report(builder), Tag.GROUPING_FIELD)).contains("only [text]");
  }

  @Test
  void aTypedKeyMustBeInTheStreamAndFitItsType() {
    assertThat(onlyFinding(keyedBy(WORD, WordCountTuple.Keys.COUNT), Tag.GROUPING_FIELD))
        .contains("byKey(count)");
    assertThat(onlyFinding(keyedBy(WORD_COUNT, SMALL_COUNT.key("count")), Tag.TYPE_MISMATCH))
        .contains("as int");
    assertSound(keyedBy(WORD_COUNT, WordTuple.Keys.WORD));
  }

  private static TopologyReport keyedBy(Schema<?> sent, Key<?> key) {
    TopologyBuilder builder = withSource(sent.stream()::declare);
    builder.setBolt("sink", bolt()).customGrouping("source", Groupings.byKey(key));
    return report(builder);
  }

  @Test
  void aJoinOfAnIntKeyWithALongKeyNeedsOneTypedKey() {
    TopologyBuilder builder =
        withSource(WORD_COUNT.stream()::declare, SMALL_COUNT.stream("small")::declare);
    builder
        .setBolt("wrong", bolt())
        .fieldsGrouping("source", new Fields("count"))
        .fieldsGrouping("source", "small", new Fields("count"));
    builder
        .setBolt("right", bolt())
        .customGrouping("source", Groupings.byKey(WordCountTuple.Keys.COUNT))
        .customGrouping("source", "small", Groupings.byKey(WordCountTuple.Keys.COUNT));
    builder
        .setBolt("rightByName", bolt(WORD_COUNT::reads))
        .customGrouping("source", Groupings.byKey("count"))
        .customGrouping("source", "small", Groupings.byKey("count"));
    assertThat(onlyFinding(report(builder), Tag.UNSTABLE_KEY))
        .contains("'wrong'", "as int here but as long");
  }
}
