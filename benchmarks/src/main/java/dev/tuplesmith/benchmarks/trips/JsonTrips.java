package dev.tuplesmith.benchmarks.trips;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.tuplesmith.benchmarks.shapes.Workload;
import dev.tuplesmith.jackson.TuplesmithModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

/** Jackson writes a row as the bytes of JSON, and reads it. */
final class JsonTrips {
  private JsonTrips() {}

  static <P> Trip plain(Workload.Pojo<P> record) {
    return trip(new ObjectMapper(), record.type(), record.build(), record.use());
  }

  static <T> Trip typed(Workload.Typed<T> typed) {
    ObjectMapper mapper = new ObjectMapper().registerModule(new TuplesmithModule());
    return trip(mapper, typed.schema().codec().javaType(), typed.build(), typed.use());
  }

  private static <T> Trip trip(
      ObjectMapper mapper, Class<?> type, IntFunction<T> build, ToLongFunction<T> use) {
    ObjectWriter writer = mapper.writerFor(type);
    ObjectReader reader = mapper.readerFor(type);
    return new Halves() {
      @Override
      Object send(int row) {
        try {
          byte[] json = writer.writeValueAsBytes(build.apply(row));
          wireBytes = json.length;
          return json;
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      long receive(Object message) {
        try {
          return use.applyAsLong(reader.<T>readValue((byte[]) message));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
