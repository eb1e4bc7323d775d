package app;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.storm.Config;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.testing.TestWordSpout;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.utils.Utils;
import types.Report;

/** A report has a property {@code by lazy}, which only Kryo can write. */
@StreamSchema
record Filing(Report report) {
  private static final Pattern ADVICE = Pattern.compile("Register (\\S+) with (\\S+) in");

  private static final class Source extends TestWordSpout {
    private static final long serialVersionUID = 1;

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      FilingTuple.SCHEMA.stream().declare(declarer);
    }
  }

  /** Registers what the check names, and sends the report on from the worker that got it. */
  static void followTheCheck() {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("source", new Source());
    builder.setBolt("sink", new TestGlobalCount()).shuffleGrouping("source");
    Map<String, Object> conf = Utils.readDefaultConfig();
    conf.put(Config.TOPOLOGY_WORKERS, 2);
    List<Map<String, String>> registered = new ArrayList<>();
    for (Finding fault : TopologyCheck.report(builder.createTopology(), conf).findings()) {
      Matcher advice = ADVICE.matcher(fault.toString());
      if (advice.find()) {
        registered.add(Map.of(advice.group(1), advice.group(2)));
      }
    }
    conf.put(Config.TOPOLOGY_KRYO_REGISTER, registered);
    TopologyCheck.verify(builder.createTopology(), conf);

    List<Object> values = FilingTuple.values(new Filing(new Report("7")));
    for (int hop = 0; hop < 2; hop++) {
      byte[] bytes = new KryoValuesSerializer(conf).serialize(values);
      values = new KryoValuesDeserializer(conf).deserialize(bytes);
    }
    System.out.println(FilingTuple.SCHEMA.from(values).report().getTitle() + " arrived");
  }
}
