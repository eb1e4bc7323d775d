package tutorial;

import dev.tuplesmith.topology.Sink;

public class PrintBolt extends Sink<WordCount> {
  public PrintBolt() {
    super(WordCountTuple.SCHEMA);
  }

  @Override
  protected void process(WordCount in) {
    System.out.println(in.word() + ": " + in.count());
  }
}
