package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Transform;
import java.util.HashMap;

/** Emits each word's running total. */
final class CountBolt extends Transform<Word, WordCount> {
  private static final long serialVersionUID = 1;

  private final HashMap<String, Long> totals = new HashMap<>();

  CountBolt() {
    super(WordTuple.SCHEMA, WordCountTuple.SCHEMA);
  }

  @Override
  protected void process(Word in, Outlet<WordCount> counts) {
    long total = totals.merge(in.word(), 1L, Long::sum);
    counts.emit(WordCountTuple.builder().word(in.word()).count(total).build());
  }
}
