package dev.tuplesmith.benchmarks.trips;

import dev.tuplesmith.Schema;
import dev.tuplesmith.benchmarks.shapes.Workload;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.tuple.Values;

/** Values through {@code KryoValuesSerializer} and back. */
abstract class ValuesTrip extends Trip {
  private final KryoValuesSerializer sender;
  private final KryoValuesDeserializer receiver;

  private ValuesTrip(List<Class<?>> registered) {
    sender = new KryoValuesSerializer(WorkerConf.registering(registered));
    receiver = new KryoValuesDeserializer(WorkerConf.registering(registered));
  }

  static Trip of(Workload.Plain plain) {
    return new ValuesTrip(plain.registered()) {
      @Override
      public long run(int row) {
        return plain.useByPosition().applyAsLong(move(plain.build().apply(row)));
      }
    };
  }

  static <P> Trip of(Workload.Pojo<P> pojo) {
    List<Class<?>> registered = new ArrayList<>(pojo.nested());
    registered.add(pojo.type());
    return new ValuesTrip(registered) {
      @Override
      public long run(int row) {
        List<Object> received = move(new Values(pojo.build().apply(row)));
        return pojo.use().applyAsLong(pojo.type().cast(received.get(0)));
      }
    };
  }

  static <T> Trip of(Workload.Typed<T> typed) {
    Schema<T> schema = typed.schema();
    return new ValuesTrip(List.of()) {
      @Override
      public long run(int row) {
        return typed.use().applyAsLong(schema.from(move(schema.values(typed.build().apply(row)))));
      }
    };
  }

  final List<Object> move(List<Object> values) {
    byte[] bytes = sender.serialize(values);
    wireBytes = bytes.length;
    return receiver.deserialize(bytes);
  }
}
