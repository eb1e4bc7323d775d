package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertSound;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.check.Schemas.ORDER;
import static dev.tuplesmith.check.Schemas.WORD;
import static dev.tuplesmith.check.Schemas.WORD_COUNT;
import static dev.tuplesmith.fixtures.Declaring.configuredBolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.tuple;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.ParcelTuple;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyCheck;
import dev.tuplesmith.topology.TopologyReport;
import java.io.InputStream;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.security.serialization.BlowfishTupleSerializer;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

/** Each verdict is compared with what Storm's serializer then does with a value. */
class SerializationCheckTest {

  public static class Payload implements Serializable {
    Stamp stamp = new Stamp(new UUID(1, 2));
    transient Thread worker;
  }

  public record Stamp(UUID id) implements Serializable {}

  public static final class Unsendable {}

  @StreamSchema
  record Envelope(@Opaque List<Payload> anyList) {}

  @StreamSchema
  record Letter(@Opaque Payload payload) {}

  @StreamSchema
  record Box(Letter letter) {}

  @StreamSchema
  record Stuck(@Opaque Unsendable handle) {}

  @StreamSchema
  record Download(@Opaque InputStream body) {}

  @StreamSchema
  record Ranks(SortedSet<Integer> ranks) {}

  @StreamSchema
  record Loose(HashMap<String, String> labels, Object any) {}

  public static final class Registrar implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.register(UUID.class, new DefaultSerializers.UUIDSerializer(), 900);
    }
  }

  private static <T> TopologyReport agreed(Schema<T> schema, T value, Map<String, Object> conf) {
    TopologyReport report = report(emitting(schema), conf);
    Throwable failure = catchThrowable(() -> new StormWire(conf).send(schema.values(value)));
    assertThat(report.findings().isEmpty())
        .as("%s%nStorm: %s", report, failure)
        .isEqualTo(failure == null);
    return report;
  }

  private static TopologyReport boxed(Map<String, Object> conf) {
    return agreed(SerializationCheckTest_BoxTuple.SCHEMA, new Box(new Letter(new Payload())), conf);
  }

  private static Config registering(Class<?>... classes) {
    Config conf = new Config();
    List.of(classes).forEach(conf::registerSerialization);
    return conf;
  }

  private static Config encrypting() {
    Config conf = new Config();
    conf.put(Config.TOPOLOGY_TUPLE_SERIALIZER, BlowfishTupleSerializer.class.getName());
    conf.put(BlowfishTupleSerializer.SECRET_KEY, "0123456789abcdef");
    return conf;
  }

  @Test
  void anOpaqueClassMustBeRegisteredWithAllThatItHolds() {
    assertThat(onlyFinding(boxed(registering()), Tag.UNWRITABLE_TYPE))
        .contains(
            "'source', stream 'default', field 'letter'",
            "$Payload, in Box.letter.payload: it is not registered");
    assertThat(onlyFinding(boxed(registering(Payload.class)), Tag.UNWRITABLE_TYPE))
        .contains("$Stamp, in Payload.stamp");
    Config conf = registering(Payload.class, Stamp.class);
    assertThat(onlyFinding(boxed(conf), Tag.UNWRITABLE_TYPE)).contains("UUID, in Stamp.id");
    conf.registerDecorator(Registrar.class);
    assertSound(boxed(conf));
  }

  @Test
  void anyComponentsRegistrationsAndDecoratorsCount() {
    Config own = registering(Payload.class, Stamp.class);
    own.registerDecorator(Registrar.class);
    TopologyBuilder builder = emitting(SerializationCheckTest_LetterTuple.SCHEMA);
    builder.setBolt("elsewhere", configuredBolt(own));
    assertSound(report(builder));
  }

  @Test
  void theJavaFallbackTakesOnlySerializableClasses() {
    Map<String, Object> conf = Map.of(Config.TOPOLOGY_FALL_BACK_ON_JAVA_SERIALIZATION, true);
    assertSound(boxed(conf));
    TopologyReport stuck =
        agreed(SerializationCheckTest_StuckTuple.SCHEMA, new Stuck(new Unsendable()), conf);
    assertThat(onlyFinding(stuck, Tag.UNWRITABLE_TYPE)).contains("Java serialization cannot");
  }

  @Test
  void anAbstractTypeIsAFaultOnlyIfNoRegisteredClassHasIt() {
    Download download = new Download(InputStream.nullInputStream());
    TopologyReport stuck = agreed(SerializationCheckTest_DownloadTuple.SCHEMA, download, Map.of());
    assertThat(onlyFinding(stuck, Tag.UNWRITABLE_TYPE)).contains("no class of that type");

    TopologyReport open = report(emitting(SerializationCheckTest_EnvelopeTuple.SCHEMA));
    assertSound(open);
    assertThat(open.unchecked())
        .anyMatch(it -> it.endsWith("each value of java.util.List, in Envelope.anyList."));
  }

  @Test
  void aStreamThatNobodyReadsIsNeverWritten() {
    assertSound(report(withSource(SerializationCheckTest_StuckTuple.SCHEMA.stream()::declare)));
  }

  @Test
  void stormsOwnCheckpointsNeedRegisteringOnlyUnderAnotherTupleSerializer() {
    TopologyBuilder builder = withSource(untyped("word"));
    builder.setBolt("state", new Checks.Stateful()).shuffleGrouping("source");
    StormTopology topology = builder.createTopology();
    Config conf = new Config();
    conf.setNumWorkers(2);

    assertSound(TopologyCheck.report(topology, conf));

    conf.put(Config.TOPOLOGY_TUPLE_SERIALIZER, BlowfishTupleSerializer.class.getName());
    conf.put(BlowfishTupleSerializer.SECRET_KEY, "0123456789abcdef");
    assertThatThrownBy(() -> new StormWire(conf).write(new Values(1L, Action.PREPARE)))
        .hasMessageContaining("not registered");
    assertThat(onlyFinding(TopologyCheck.report(topology, conf), Tag.UNWRITABLE_TYPE))
        .contains("CheckPointState$Action");
    conf.registerSerialization(Action.class);
    assertSound(TopologyCheck.report(topology, conf));
  }

  @Test
  void aShellBoltNeedsOurJsonForMoreThanTextAndNumbers() {
    TopologyBuilder builder = withSource(ORDER.stream()::declare);
    builder.setBolt("script", new Checks.Script()).shuffleGrouping("source");

    assertThat(report(builder).findings())
        .extracting(Finding::tag, Finding::field)
        .containsExactly(tuple(Tag.LOST_IN_JSON, "placed"), tuple(Tag.LOST_IN_JSON, "items"));
    String ours = MultilangSerializer.class.getName();
    assertSound(report(builder, Map.of(Config.TOPOLOGY_MULTILANG_SERIALIZER, ours)));
  }

  @Test
  void aKryoThatCannotBeBuiltIsAFault() {
    Map<String, Object> conf = Map.of(Config.TOPOLOGY_KRYO_REGISTER, List.of("com.example.Gone"));
    assertThat(onlyFinding(report(emitting(WORD), conf), Tag.KRYO_SETUP))
        .endsWith("Kryo: java.lang.ClassNotFoundException: com.example.Gone");
  }

  @Test
  void anotherTupleSerializerSendsNoFramesAndTheReportSaysSo() {
    TopologyReport report = agreed(WORD_COUNT, WordCountTuple.of("a", 1), encrypting());
    assertSound(report);
    assertThat(report.unchecked()).anyMatch(it -> it.contains("no typed frame is sent"));
  }

  @Test
  void fieldValuesMustThenBeRegistered() {
    Config conf = encrypting();
    assertThat(agreed(ORDER, Orders.paid(), conf).findings())
        .allMatch(finding -> finding.toString().contains("FieldTypes.register"))
        .extracting(Finding::field)
        .containsExactly("placed", "status", "items");

    FieldTypes.register(conf, ORDER);
    assertSound(agreed(ORDER, Orders.paid(), conf));
  }

  @Test
  void soMustTheClassesOfSharedCollectionsAndOpenValues() {
    Schema<Ranks> schema = SerializationCheckTest_RanksTuple.SCHEMA;
    Ranks ranks = new Ranks(new TreeSet<>(List.of(1)));
    Config conf = encrypting();
    assertThat(onlyFinding(agreed(schema, ranks, conf), Tag.UNWRITABLE_TYPE)).contains("SortedSet");
    conf.registerSerialization(TreeSet.class);
    assertSound(agreed(schema, ranks, conf));

    assertThat(report(emitting(SerializationCheckTest_LooseTuple.SCHEMA), conf).unchecked())
        .anyMatch(line -> line.endsWith("each value of java.util.HashMap."))
        .anyMatch(line -> line.endsWith("each value of java.lang.Object."))
        .noneMatch(line -> line.contains("is open in"));
  }

  @Test
  void theAdvisedCallSatisfiesTheCheckForEveryKindOfField() {
    Config conf = encrypting();
    List<Finding> before = report(emitting(ParcelTuple.SCHEMA), conf).findings();
    FieldTypes.register(conf, ParcelTuple.SCHEMA);

    assertThat(before).anyMatch(finding -> finding.toString().contains("FieldTypes.register"));
    assertThat(report(emitting(ParcelTuple.SCHEMA), conf).findings())
        .noneMatch(finding -> finding.toString().contains("FieldTypes.register"));
  }
}
