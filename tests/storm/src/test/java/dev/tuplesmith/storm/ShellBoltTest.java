package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.JsonShell;
import dev.tuplesmith.storm.fixtures.Page;
import dev.tuplesmith.storm.fixtures.PageTuple;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Step;
import dev.tuplesmith.storm.fixtures.Visit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.net.minidev.json.JSONArray;
import org.apache.storm.shade.net.minidev.json.JSONObject;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class ShellBoltTest {
  @StreamSchema
  record Scores(
      Visit.Status status,
      long total,
      List<Double> weights,
      Map<String, List<Long>> counts,
      Optional<String> note) {}

  private final Sink sink = new Sink();

  private String printed() throws InterruptedException {
    return sink.take(1).get(0).getString(0).replace("\\/", "/").replace('"', '\'');
  }

  private static List<Object> addOne(Tuple input) {
    Scores scores = ShellBoltTest_ScoresTuple.from(input);
    return ShellBoltTest_ScoresTuple.builder(scores).total(scores.total() + 1).toValues();
  }

  @Test
  void aTypedBoltStandsBetweenTwoShellBolts() throws Exception {
    // Storm parses these numbers as Integer, Long, Double and BigDecimal.
    String json =
        """
        ["FETCHED", 41, [1, 0.5, 0.30000000000000004], {"née": [7, 3000000000]}, null]\
        """;
    Feed feed = Feed.untyped(new Fields("json"), List.of(new Values(json)));
    StormTopology topology =
        new Chain(feed)
            .then("parse", JsonShell.parsing(ShellBoltTest_ScoresTuple.FIELDS))
            .then("typed", new Step(ShellBoltTest_ScoresTuple.FIELDS, ShellBoltTest::addOne))
            .then("print", JsonShell.printing())
            .into(sink);
    // Any shell bolt whose lists and maps leave its worker needs these.
    Config conf = new Config();
    conf.registerSerialization(JSONArray.class);
    conf.registerSerialization(JSONObject.class);
    conf.registerSerialization(BigDecimal.class);

    try (var running = EmbeddedStorm.run(topology, conf)) {
      assertThat(printed())
          .isEqualTo("['FETCHED',42,[1.0,0.5,0.30000000000000004],{'née':[7,3000000000]},null]");
      assertThat(feed.acked().take()).isZero();
    }
  }

  @Test
  void ourSerializerSendsRecordsIdsAndTimes() throws Exception {
    Feed feed = Feed.typed(PageTuple.SCHEMA, List.of(Page.sample("/home")));
    StormTopology topology = new Chain(feed).then("print", JsonShell.printing()).into(sink);
    Config conf = new Config();
    conf.put(Config.TOPOLOGY_MULTILANG_SERIALIZER, MultilangSerializer.class.getName());

    try (var running = EmbeddedStorm.run(topology, conf)) {
      assertThat(printed())
          .isEqualTo(
              "['/home','00000000-0000-0001-0000-000000000002','2026-01-02T03:04:05.000000006Z',"
                  + "[{'target':'/about','status':'REDIRECTED'}]]");
    }
  }
}
