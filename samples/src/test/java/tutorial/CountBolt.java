package tutorial;

import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Transform;
import java.util.HashMap;
import java.util.Map;

public class CountBolt extends Transform<Word, WordCount> {
  private final Map<String, Long> totals = new HashMap<>();

  public CountBolt() {
    super(WordTuple.SCHEMA, WordCountTuple.SCHEMA);
  }

  @Override
  protected void process(Word in, Outlet<WordCount> counts) {
    long total = totals.merge(in.word(), 1L, Long::sum);
    counts.emit(WordCountTuple.builder().word(in.word()).count(total).build());
  }
}
