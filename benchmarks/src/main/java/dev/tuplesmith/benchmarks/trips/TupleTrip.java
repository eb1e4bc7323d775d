package dev.tuplesmith.benchmarks.trips;

import dev.tuplesmith.Schema;
import dev.tuplesmith.benchmarks.shapes.Workload;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.SpoutSpec;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;

/** A whole tuple: to another worker through {@code KryoTupleSerializer}, or within one worker. */
abstract class TupleTrip extends Halves {
  private static final String SOURCE = "source";
  private static final String STREAM = "default";
  private static final int TASK = 1;

  private final boolean remote;
  private final GeneralTopologyContext context;
  private final KryoTupleSerializer sender;
  private final KryoTupleDeserializer receiver;
  private final MessageId anchored = MessageId.makeRootId(0x1234_5678_9ABCL, 0xCBA9_8765_4321L);

  private TupleTrip(Fields fields, List<Class<?>> registered, boolean remote) {
    this.remote = remote;
    Map<String, Object> conf = WorkerConf.registering(registered);
    StreamInfo stream = new StreamInfo(fields.toList(), false);
    ComponentCommon common = new ComponentCommon(Map.of(), Map.of(STREAM, stream));
    SpoutSpec spout = new SpoutSpec(ComponentObject.serialized_java(new byte[0]), common);
    context =
        new GeneralTopologyContext(
            new StormTopology(Map.of(SOURCE, spout), Map.of(), Map.of()),
            conf,
            new HashMap<>(Map.of(TASK, SOURCE)),
            Map.of(SOURCE, List.of(TASK)),
            new HashMap<>(Map.of(SOURCE, new HashMap<>(Map.of(STREAM, fields)))),
            "benchmark");
    sender = new KryoTupleSerializer(conf, context);
    receiver = new KryoTupleDeserializer(conf, context);
  }

  static Trip of(Workload.Plain plain, boolean remote) {
    return new TupleTrip(plain.fields(), plain.registered(), remote) {
      @Override
      Object send(int row) {
        return emit(plain.build().apply(row));
      }

      @Override
      long receive(Object message) {
        return plain.useByName().applyAsLong(tupleOf(message));
      }
    };
  }

  static <T> Trip of(Workload.Typed<T> typed, boolean remote) {
    Schema<T> schema = typed.schema();
    // A worker makes its own Fields from the topology.
    return new TupleTrip(new Fields(schema.fields().toList()), List.of(), remote) {
      @Override
      Object send(int row) {
        return emit(schema.values(typed.build().apply(row)));
      }

      @Override
      long receive(Object message) {
        return typed.use().applyAsLong(schema.from(tupleOf(message)));
      }
    };
  }

  /** The tuple, or its bytes for another worker. */
  final Object emit(List<Object> values) {
    Tuple tuple = new TupleImpl(context, values, SOURCE, TASK, STREAM, anchored);
    if (!remote) {
      return tuple;
    }
    byte[] bytes = sender.serialize(tuple);
    wireBytes = bytes.length;
    return bytes;
  }

  final Tuple tupleOf(Object message) {
    return remote ? receiver.deserialize((byte[]) message) : (Tuple) message;
  }
}
