package dev.tuplesmith.benchmarks.trips;

import dev.tuplesmith.Schema;
import dev.tuplesmith.benchmarks.shapes.Workload;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.tuple.Values;

/** Values through {@code KryoValuesSerializer} and back. */
abstract class ValuesTrip extends Halves {
  private final KryoValuesSerializer sender;
  private final KryoValuesDeserializer receiver;

  private ValuesTrip(List<Class<?>> registered) {
    sender = new KryoValuesSerializer(WorkerConf.registering(registered));
    receiver = new KryoValuesDeserializer(WorkerConf.registering(registered));
  }

  static Trip of(Workload.Plain plain) {
    return new ValuesTrip(plain.registered()) {
      @Override
      Object send(int row) {
        return write(plain.build().apply(row));
      }

      @Override
      long receive(Object bytes) {
        return plain.useByPosition().applyAsLong(read(bytes));
      }
    };
  }

  static <P> Trip of(Workload.Pojo<P> pojo) {
    List<Class<?>> registered = new ArrayList<>(pojo.nested());
    registered.add(pojo.type());
    return new ValuesTrip(registered) {
      @Override
      Object send(int row) {
        return write(new Values(pojo.build().apply(row)));
      }

      @Override
      long receive(Object bytes) {
        return pojo.use().applyAsLong(pojo.type().cast(read(bytes).get(0)));
      }
    };
  }

  static <T> Trip of(Workload.Typed<T> typed) {
    Schema<T> schema = typed.schema();
    return new ValuesTrip(List.of()) {
      @Override
      Object send(int row) {
        return write(schema.values(typed.build().apply(row)));
      }

      @Override
      long receive(Object bytes) {
        return typed.use().applyAsLong(schema.from(read(bytes)));
      }
    };
  }

  final byte[] write(List<Object> values) {
    byte[] bytes = sender.serialize(values);
    wireBytes = bytes.length;
    return bytes;
  }

  final List<Object> read(Object bytes) {
    return receiver.deserialize((byte[]) bytes);
  }
}
