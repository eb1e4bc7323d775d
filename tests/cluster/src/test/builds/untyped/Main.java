package sensors;

import dev.tuplesmith.cluster.redis.WindowTopology;
import java.util.List;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;

public final class Main extends FirstRelease {
  public static void main(String[] args) throws Exception {
    WindowTopology.submit(new Main(), args);
  }

  @Override
  public void declare(OutputFieldsDeclarer declarer) {
    declarer.declare(new Fields("id", "sensor", "owner", "debug", "unit", "place"));
  }

  @Override
  public List<Object> values(int id) {
    return new Values(id, "s" + id, "o" + id, "d" + id, unit(id), place(id));
  }

  @Override
  public String describe(Tuple tuple) {
    return tuple.getValues().toString();
  }
}
