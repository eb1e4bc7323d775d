package dev.tuplesmith.benchmarks.shapes;

import com.esotericsoftware.kryo.Serializer;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import dev.tuplesmith.Schema;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;

/**
 * The same rows in each contender's form. Each builds a row from its parts, and uses every field to
 * reach the same sum.
 */
public interface Workload {
  /** How many different rows there are; a power of two. */
  int ROWS = 1024;

  Plain plain();

  Typed<?> typed();

  /** A workload whose rows can also be objects of one class. */
  interface WithPojo extends Workload {
    Pojo<?> pojo();
  }

  /** A workload whose rows can also be protobuf messages. */
  interface WithProtobuf extends WithPojo {
    Protobuf<?> protobuf();
  }

  /** A workload whose rows can also be records that are no schema. */
  interface WithRecord extends Workload {
    Pojo<?> plainRecord();
  }

  /** Storm's {@code Values}, with the classes that its Kryo must be told of. */
  record Plain(
      Fields fields,
      List<Class<?>> registered,
      IntFunction<List<Object>> build,
      ToLongFunction<List<Object>> useByPosition,
      ToLongFunction<Tuple> useByName) {}

  /** A schema's value. */
  record Typed<T>(
      Schema<T> schema,
      Supplier<Serializer<T>> serializer,
      IntFunction<T> build,
      ToLongFunction<T> use) {}

  /** A class with fields, for Kryo and Fory. */
  record Pojo<P>(
      Class<P> type, List<Class<?>> nested, IntFunction<P> build, ToLongFunction<P> use) {}

  /** A protobuf message. */
  record Protobuf<M extends Message>(
      Parser<M> parser, IntFunction<M> build, ToLongFunction<M> use) {}
}
