package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.onlyWarning;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Checks.withSource;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.untyped;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Timestamp;
import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Declaring.Declaration;
import dev.tuplesmith.fixtures.ThriftBlob;
import dev.tuplesmith.fixtures.ThriftChoice;
import dev.tuplesmith.fixtures.ThriftField;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyReport;
import dev.tuplesmith.topology.TwoWayMultilangSerializer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.storm.Config;
import org.apache.storm.multilang.BoltMsg;
import org.apache.storm.multilang.JsonSerializer;
import org.apache.storm.topology.TopologyBuilder;
import org.junit.jupiter.api.Test;

/** Each verdict is compared with the JSON that a shell bolt's process would get. */
@SuppressWarnings("UnusedVariable") // Fields are there to be sent.
public class ShellCheckTest {
  public static final class Bean {
    public int size = 1;
    private String name = "tea";

    public String getName() {
      return name;
    }
  }

  public static final class Closed {
    private String name = "tea";
  }

  @StreamSchema
  record WithBean(Bean bean) {}

  @StreamSchema
  record WithClosed(List<Closed> closed) {}

  @StreamSchema
  record WithUnion(List<ThriftChoice> choices) {}

  @StreamSchema
  record WithBinary(ThriftBlob blob) {}

  @StreamSchema
  record WithMessage(Timestamp at) {}

  @StreamSchema
  record WithBuffer(ByteBuffer bytes) {}

  @StreamSchema
  record WithJson(Map<String, Object> json) {}

  @StreamSchema
  record WithId(List<UUID> id) {}

  @StreamSchema
  record WithText(List<String> id) {}

  private static <T> String json(JsonSerializer serializer, Schema<T> schema, T value)
      throws IOException {
    ByteArrayOutputStream pipe = new ByteArrayOutputStream();
    serializer.initialize(pipe, InputStream.nullInputStream());
    BoltMsg message = new BoltMsg();
    message.setTuple(schema.values(value));
    serializer.writeBoltMsg(message);
    return pipe.toString(UTF_8).replace('"', '\'');
  }

  private static TopologyBuilder intoShell(Schema<?> schema) {
    TopologyBuilder builder = withSource(schema.stream()::declare);
    builder.setBolt("script", new Checks.Script()).shuffleGrouping("source");
    return builder;
  }

  private static <T> void assertNeedsOurs(Schema<T> schema, T value, String expected)
      throws IOException {
    String ours = MultilangSerializer.class.getName();

    assertThatThrownBy(
        () -> assertThat(json(new JsonSerializer(), schema, value)).contains(expected));
    assertThat(onlyFinding(report(intoShell(schema)), Tag.LOST_IN_JSON)).contains(ours);
    assertThat(json(new MultilangSerializer(), schema, value)).contains(expected);
    assertClean(report(intoShell(schema), Map.of(Config.TOPOLOGY_MULTILANG_SERIALIZER, ours)));
  }

  @Test
  void aThriftUnion() throws IOException {
    assertNeedsOurs(
        ShellCheckTest_WithUnionTuple.SCHEMA,
        new WithUnion(List.of(new ThriftChoice(ThriftField.NAME, "tea"))),
        "[[{'NAME':'tea'}]]");
  }

  @Test
  void aThriftBinary() throws IOException {
    assertNeedsOurs(
        ShellCheckTest_WithBinaryTuple.SCHEMA,
        new WithBinary(ThriftBlob.of((byte) 1, (byte) -1)),
        "[{'NAME':'Af8='}]");
  }

  @Test
  void aProtobufMessage() throws IOException {
    assertNeedsOurs(
        ShellCheckTest_WithMessageTuple.SCHEMA,
        new WithMessage(Timestamp.newBuilder().setSeconds(7).build()),
        "'seconds':7");
  }

  @Test
  void anAdaptedType() throws IOException {
    assertNeedsOurs(
        ShellCheckTest_WithBufferTuple.SCHEMA,
        new WithBuffer(ByteBuffer.wrap(new byte[] {1, -1})),
        "['Af8=']");
  }

  @Test
  void aClassWithoutGetters() throws IOException {
    assertNeedsOurs(
        ShellCheckTest_WithClosedTuple.SCHEMA,
        new WithClosed(List.of(new Closed())),
        "[[{'name':'tea'}]]");
  }

  @Test
  void aClassThatShowsEveryFieldNeedsNothing() throws IOException {
    Schema<WithBean> beans = ShellCheckTest_WithBeanTuple.SCHEMA;

    assertThat(json(new JsonSerializer(), beans, new WithBean(new Bean())))
        .contains("'size':1", "'name':'tea'");
    assertClean(report(intoShell(beans)));
  }

  @Test
  void anOpenValueIsWrittenAsWhatItHolds() throws IOException {
    Schema<WithJson> open = ShellCheckTest_WithJsonTuple.SCHEMA;
    WithJson value = new WithJson(Map.of("a", List.of(1, new byte[] {1, -1}, Map.of("b", true))));

    assertThat(json(new MultilangSerializer(), open, value))
        .contains("[{'a':[1,'Af8=',{'b':true}]}]");
    assertClean(report(intoShell(open)));
    assertThat(report(intoShell(open)).unchecked()).anyMatch(line -> line.contains("getters"));
  }

  private static TopologyReport outOfShell(Declaration declared, Declaration... read) {
    TopologyBuilder builder = withSource(untyped("word"));
    builder.setBolt("script", new Checks.Script(declared)).shuffleGrouping("source");
    builder.setBolt("one", bolt(read)).shuffleGrouping("script");
    builder.setBolt("other", bolt(read)).shuffleGrouping("script");
    return report(builder);
  }

  @Test
  void aProcessCannotEmitAUuid() {
    Schema<WithId> ids = ShellCheckTest_WithIdTuple.SCHEMA;
    Schema<WithText> texts = ShellCheckTest_WithTextTuple.SCHEMA;

    assertThat(onlyFinding(outOfShell(ids.stream()::declare, ids::reads), Tag.LOST_IN_JSON))
        .contains("'script', stream 'default', field 'id'", "cannot hold List<UUID>");
    onlyFinding(outOfShell(untyped("id"), ids::reads), Tag.LOST_IN_JSON);
    onlyWarning(outOfShell(ids.stream()::declare), Tag.LOST_IN_JSON);
    assertClean(outOfShell(texts.stream()::declare, texts::reads));
  }

  @Test
  void theTwoWaySerializerMakesWhatTheShellDeclares() {
    Schema<WithId> ids = ShellCheckTest_WithIdTuple.SCHEMA;
    Map<String, String> conf =
        Map.of(Config.TOPOLOGY_MULTILANG_SERIALIZER, TwoWayMultilangSerializer.class.getName());
    TopologyBuilder builder = withSource(untyped("word"));
    builder.setBolt("script", new Checks.Script(ids.stream()::declare)).shuffleGrouping("source");
    builder.setBolt("reader", bolt(ids::reads)).shuffleGrouping("script");

    assertClean(report(builder, conf));

    builder.setBolt("silent", new Checks.Script(untyped("id"))).shuffleGrouping("source");
    builder.setBolt("other", bolt(ids::reads)).shuffleGrouping("silent");
    onlyFinding(report(builder, conf), Tag.LOST_IN_JSON);
  }
}
