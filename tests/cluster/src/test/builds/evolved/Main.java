package sensors;

import dev.tuplesmith.cluster.redis.Release;
import dev.tuplesmith.cluster.redis.WindowTopology;
import java.util.List;
import java.util.Optional;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;

public final class Main implements Release {
  public static void main(String[] args) throws Exception {
    WindowTopology.submit(new Main(), args);
  }

  @Override
  public void declare(OutputFieldsDeclarer declarer) {
    MeasurementTuple.SCHEMA.stream().declare(declarer);
  }

  @Override
  public List<Object> values(int id) {
    return MeasurementTuple.builder()
        .owner("o" + id)
        .device("s" + id)
        .id(id)
        .place(new Measurement.Place(id % 9, Optional.of("east"), "r" + id))
        .unit(Measurement.Unit.PASCAL)
        .battery(80)
        .toValues();
  }

  @Override
  public String describe(Tuple tuple) {
    return MeasurementTuple.from(tuple).toString();
  }
}
