package dev.tuplesmith.testing;

import dev.tuplesmith.TypedStream;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/** A stream that a test's tuples come from. */
record Source(String component, String streamId, Fields fields, @Nullable TypedStream<?> typed)
    implements Serializable {
  static final String DEFAULT_COMPONENT = "source";

  static Source typed(String component, TypedStream<?> stream) {
    return new Source(component, stream.id(), stream.schema().fields(), stream);
  }

  static Source untyped(String component, String streamId, Fields fields) {
    return new Source(component, streamId, fields, null);
  }

  /** Adds a spout for each component, which declares its streams and never runs. */
  static void addAll(List<Source> sources, TopologyBuilder topology) {
    sources.stream()
        .collect(Collectors.groupingBy(Source::component))
        .forEach((id, streams) -> topology.setSpout(id, new Spout(streams.toArray(Source[]::new))));
  }

  boolean is(String component, String streamId) {
    return this.component.equals(component) && this.streamId.equals(streamId);
  }

  @Override
  public String toString() {
    return "'%s'/'%s' (%s)".formatted(component, streamId, typed == null ? fields : typed.schema());
  }

  private static final class Spout extends BaseRichSpout {
    private static final long serialVersionUID = 1;

    private final Source[] streams;

    Spout(Source[] streams) {
      this.streams = streams;
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      for (Source stream : streams) {
        if (stream.typed == null) {
          declarer.declareStream(stream.streamId, stream.fields);
        } else {
          stream.typed.declare(declarer);
        }
      }
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}
  }
}
