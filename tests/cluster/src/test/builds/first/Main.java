package sensors;

import dev.tuplesmith.cluster.redis.WindowTopology;
import java.util.List;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;

public final class Main extends FirstRelease {
  public static void main(String[] args) throws Exception {
    WindowTopology.submit(new Main(), args);
  }

  @Override
  public void declare(OutputFieldsDeclarer declarer) {
    ReadingTuple.SCHEMA.stream().declare(declarer);
  }

  @Override
  public List<Object> values(int id) {
    return ReadingTuple.values(new Reading(id, "s" + id, "o" + id, "d" + id, unit(id), place(id)));
  }

  @Override
  public String describe(Tuple tuple) {
    return ReadingTuple.from(tuple).toString();
  }
}
