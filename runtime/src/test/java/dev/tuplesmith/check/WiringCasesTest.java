package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.typedBolt;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.fixtures.Word;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.TestTuples;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TypedBolt;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/**
 * Faults of fields and streams that Storm's users have reported. {@code CompileTimeCasesTest} among
 * the compiler tests has the ones that no longer compile.
 */
class WiringCasesTest {
  private static final TypedStream<Word> DELETIONS = WordTuple.SCHEMA.stream("deletion");

  @StreamSchema
  record Person(long id, String name) {}

  @StreamSchema
  record Resident(long id, String name, String city) {}

  @StreamSchema
  record MaybeResident(long id, String name, Optional<String> city) {}

  @StreamSchema
  record Text(String value) {}

  @StreamSchema
  interface Binary {
    byte[] value();
  }

  /** What a worker on a cluster makes of an untyped emit: it checks nothing. */
  private static Tuple unchecked(Fields declared, Object... values) {
    var context =
        GeneralTopologyContext.of(withSource(d -> d.declare(declared)).createTopology(), Map.of());
    int task = context.getComponentTasks("source").get(0);
    return new TupleImpl(context, new Values(values), "source", task, "default");
  }

  /** STORM-1448. */
  @Test
  void aParserEmitsSixValuesOnAStreamOfTwo() {
    Tuple tuple = unchecked(WordCountTuple.FIELDS, "a", 1L, 2, 3, 4, 5);

    assertThatThrownBy(() -> WordCountTuple.from(tuple))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContainingAll("expected 2 values", "found 6");
  }

  /** STORM-819. */
  @Test
  void aShellBoltDeclaresTwoFieldsAndEmitsOne() {
    Tuple tuple = unchecked(WordCountTuple.FIELDS, "a");

    assertThatThrownBy(() -> WordTuple.from(tuple))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContainingAll("component 'source', stream 'default'", "expected 2", "found 1");
  }

  /** STORM-3611. */
  @Test
  void aWindowedBoltEmitsButDeclaresNothing() {
    TopologyBuilder builder = withSource(WORD.stream()::declare);
    builder.setBolt("window", new Checks.Window(declarer -> {})).shuffleGrouping("source");
    builder.setBolt("typed", typedBolt(b -> b.outlet(WORD.stream()))).allGrouping("window");
    builder.setBolt("sink", bolt()).shuffleGrouping("typed");
    assertThat(onlyFinding(report(builder), Tag.UNKNOWN_STREAM)).contains("'window' declares []");

    // Getting an outlet is what declares its stream, so none can be had once that is over.
    TypedBolt late = typedBolt(bolt -> bolt.on(WORD, in -> bolt.outlet(WORD.stream()).emit(in)));
    try (BoltHarness harness = BoltHarness.of(late).input(WORD).allowPending().start()) {
      assertThatThrownBy(() -> harness.send(WORD, WordTuple.of("a")))
          .hasMessageContaining("only while define runs");
    }
  }

  /** StormCrawler 1223. */
  @Test
  void aSubclassLosesItsParentsStream() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setBolt("typed", new TypedChild());
    builder.setBolt("plain", bolt(WORD.stream()::declare));
    builder
        .setBolt("deleter", bolt(DELETIONS::reads))
        .shuffleGrouping("typed", "deletion")
        .shuffleGrouping("plain", "deletion");

    assertThat(onlyFinding(report(builder), Tag.UNKNOWN_STREAM))
        .contains("from 'plain', stream 'deletion'");
  }

  private static class TypedParent extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Word> deletions = bolt.outlet(DELETIONS);
      bolt.on(WORD, in -> deletions.emit(in));
    }
  }

  /** It cannot override declareOutputFields, nor keep its parent's emits without their stream. */
  private static final class TypedChild extends TypedParent {
    @Override
    protected void define(BoltDefinition bolt) {
      super.define(bolt);
      bolt.outlet(WORD.stream());
    }
  }

  /** StormCrawler 226. */
  @Test
  void aBoltSubscribesToAStreamThatItsSourceLacks() {
    TopologyBuilder builder = withSource(untyped("url"));
    builder.setBolt("updater", bolt()).shuffleGrouping("source", "status");

    assertThat(onlyFinding(report(builder), Tag.UNKNOWN_STREAM))
        .endsWith("stream 'status': there is no such stream. 'source' declares [default].");
  }

  /** STORM-2737. */
  @Test
  void aSinkReadsAFieldThatItsSourceLacks() {
    Schema<Person> person = WiringCasesTest_PersonTuple.SCHEMA;
    Schema<MaybeResident> lenient = WiringCasesTest_MaybeResidentTuple.SCHEMA;

    TopologyReport strict = report(emitting(person, WiringCasesTest_ResidentTuple.SCHEMA::reads));
    assertThat(onlyFinding(strict, Tag.MISSING_FIELD)).contains("field 'city'", "[id, name]");

    assertSound(report(emitting(person, lenient::reads)));
    assertThat(lenient.from(TestTuples.of(person, new Person(1, "Ada"))))
        .isEqualTo(new MaybeResident(1, "Ada", Optional.empty()));
  }

  /** Kundera 860. */
  @Test
  void aBoltReadsBytesWhereItsSourceEmitsText() {
    Schema<Binary> binary = WiringCasesTest_BinaryTuple.SCHEMA;

    TopologyReport typed = report(emitting(WiringCasesTest_TextTuple.SCHEMA, binary::reads));
    assertThat(onlyFinding(typed, Tag.TYPE_MISMATCH)).contains("'value'", "byte[]", "String");

    assertThatThrownBy(() -> binary.from(unchecked(new Fields("value"), "text")))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("field value: expected byte[], found String");
  }

  /** STORM-512. */
  @Test
  void aSinkGetsTicksThatItNeverExpected() {
    Map<String, Object> conf = Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);
    TypedBolt sink = typedBolt(bolt -> bolt.on(WORD, in -> {}));

    try (BoltHarness harness = BoltHarness.of(sink).input(WORD).conf(conf).start()) {
      harness.tick();
      Tuple word = harness.send(WORD, WordTuple.of("a"));

      assertThat(harness.acked()).contains(word);
      assertThat(harness.failed()).isEmpty();
      assertThat(harness.errors()).isEmpty();
    }
  }
}
