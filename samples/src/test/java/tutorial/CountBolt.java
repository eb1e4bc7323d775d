package tutorial;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.util.HashMap;
import java.util.Map;

public class CountBolt extends TypedBolt {
  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<WordCount> counts = bolt.outlet(WordCountTuple.SCHEMA.stream());
    Map<String, Long> totals = new HashMap<>();
    bolt.on(
        WordTuple.SCHEMA,
        in -> {
          long total = totals.merge(in.word(), 1L, Long::sum);
          counts.emit(WordCountTuple.builder().word(in.word()).count(total).build());
        });
  }
}
