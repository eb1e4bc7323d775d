package dev.tuplesmith.storm.reality;

import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.storm.task.IOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;

/** Hands a test what a bolt emits, with its stream, and the errors that it reports. */
record Outputs(BiConsumer<String, List<Object>> emits, Consumer<Throwable> errors)
    implements IOutputCollector {
  OutputCollector collector() {
    return new OutputCollector(this);
  }

  @Override
  public List<Integer> emit(String stream, Collection<Tuple> anchors, List<Object> values) {
    emits.accept(stream, values);
    return List.of();
  }

  @Override
  public void reportError(Throwable error) {
    errors.accept(error);
  }

  @Override
  public void emitDirect(int task, String stream, Collection<Tuple> anchors, List<Object> values) {
    emits.accept(stream, values);
  }

  @Override
  public void ack(Tuple input) {}

  @Override
  public void fail(Tuple input) {}

  @Override
  public void resetTimeout(Tuple input) {}

  @Override
  public void flush() {}
}
