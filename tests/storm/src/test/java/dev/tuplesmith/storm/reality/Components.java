package dev.tuplesmith.storm.reality;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Handler;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.wire.InvalidValueException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.topology.base.BaseWindowedBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.windowing.TupleWindow;

/** The parts of a {@link Scenario}. Each bolt tells its collector what it has read. */
@SuppressWarnings("serial") // The lists are the JDK's.
final class Components {
  /** Its values are an input, and the typed values that were read from it. */
  static final String READ_STREAM = "read";

  private Components() {}

  record Read(String source, Schema<?> schema) implements Serializable {}

  private static <T> void tell(OutputCollector out, Tuple input, Schema<T> schema, T value) {
    try {
      // As a bolt that uses all of it. Only that shows a generic class with other type arguments.
      schema.copy(value);
    } catch (InvalidValueException e) {
      out.reportError(
          new IllegalArgumentException(
              "From component '%s': %s".formatted(input.getSourceComponent(), e.getMessage())));
    }
    out.emit(READ_STREAM, input, new Values(input, schema.values(value)));
  }

  private static void read(List<Read> reads, Tuple input, OutputCollector out) {
    if (!TupleUtils.isTick(input)) {
      reads.stream()
          .filter(read -> read.source.equals(input.getSourceComponent()))
          .forEach(read -> read(read.schema, input, out));
    }
  }

  static <T> void read(Schema<T> schema, Tuple input, OutputCollector out) {
    try {
      tell(out, input, schema, schema.from(input));
    } catch (SchemaMismatchException e) {
      out.reportError(e);
    }
  }

  /** It only declares. The test emits for it. */
  static final class Source extends BaseRichSpout {
    private final Schema<?> schema;
    private final boolean typed;

    Source(Schema<?> schema, boolean typed) {
      this.schema = schema;
      this.typed = typed;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector out) {}

    @Override
    public void nextTuple() {}

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      if (typed) {
        schema.stream().declare(declarer);
      } else {
        declarer.declare(schema.fields());
      }
    }
  }

  static final class Handlers extends TypedBolt {
    private final List<Read> reads;
    private final boolean narrowed;

    Handlers(List<Read> reads, boolean narrowed) {
      this.reads = reads;
      this.narrowed = narrowed;
    }

    @Override
    protected void define(BoltDefinition bolt) {
      if (narrowed) {
        reads.forEach(read -> handle(bolt, read.schema).fromComponent(read.source));
      } else {
        reads.stream().map(Read::schema).distinct().forEach(schema -> handle(bolt, schema));
      }
    }

    private static <T> Handler<T> handle(BoltDefinition bolt, Schema<T> schema) {
      return bolt.on(schema, (value, input) -> tell(bolt.collector(), input, schema, value));
    }
  }

  static final class Plain extends BaseRichBolt {
    private final List<Read> reads;
    private transient OutputCollector out;

    Plain(List<Read> reads) {
      this.reads = reads;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void execute(Tuple input) {
      read(reads, input, out);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      reads.forEach(read -> read.schema.reads(declarer, read.source, null));
    }
  }

  static final class Window extends BaseWindowedBolt {
    private final List<Read> reads;
    private transient OutputCollector out;

    Window(List<Read> reads) {
      this.reads = reads;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector out) {
      this.out = out;
    }

    @Override
    public void execute(TupleWindow window) {
      window.get().forEach(input -> read(reads, input, out));
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
      reads.forEach(read -> read.schema.reads(declarer, read.source, null));
    }
  }
}
