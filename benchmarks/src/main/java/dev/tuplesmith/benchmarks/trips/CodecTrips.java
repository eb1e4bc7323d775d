package dev.tuplesmith.benchmarks.trips;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Message;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.benchmarks.shapes.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.fory.Fory;
import org.apache.fory.config.CompatibleMode;
import org.apache.fory.config.Language;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;

/** A serializer alone, with no Storm: it writes to a buffer that is used again, and reads it. */
final class CodecTrips {
  private static final int BUFFER_BYTES = 1 << 17;

  private CodecTrips() {}

  static <T> Trip typed(Workload.Typed<T> typed) {
    Kryo kryo = new Kryo();
    new KryoHook().register(kryo);
    Serializer<T> serializer = typed.serializer().get();
    Output output = new Output(BUFFER_BYTES);
    Input input = new Input(output.getBuffer());
    return new Halves() {
      @Override
      Object send(int row) {
        output.setPosition(0);
        serializer.write(kryo, output, typed.build().apply(row));
        wireBytes = output.position();
        return input;
      }

      @Override
      long receive(Object message) {
        Input written = (Input) message;
        written.setPosition(0);
        return typed.use().applyAsLong(serializer.read(kryo, written, null));
      }
    };
  }

  /** Generated code, registered classes, no reference tracking and no type metadata. */
  static <P> Trip fory(Workload.Pojo<P> pojo) {
    LoggerFactory.disableLogging();
    Fory fory =
        Fory.builder()
            .withLanguage(Language.JAVA)
            .withCodegen(true)
            .withAsyncCompilation(false)
            .withRefTracking(false)
            .withCompatibleMode(CompatibleMode.SCHEMA_CONSISTENT)
            .withNumberCompressed(false)
            .withStringCompressed(false)
            .requireClassRegistration(true)
            .build();
    pojo.nested().forEach(fory::register);
    fory.register(pojo.type());
    MemoryBuffer buffer = MemoryBuffer.newHeapBuffer(BUFFER_BYTES);
    return new Halves() {
      @Override
      Object send(int row) {
        buffer.writerIndex(0);
        fory.serializeJavaObject(buffer, pojo.build().apply(row));
        wireBytes = buffer.writerIndex();
        return buffer;
      }

      @Override
      long receive(Object message) {
        MemoryBuffer written = (MemoryBuffer) message;
        written.readerIndex(0);
        return pojo.use().applyAsLong(fory.deserializeJavaObject(written, pojo.type()));
      }
    };
  }

  static <M extends Message> Trip protobuf(Workload.Protobuf<M> protobuf) {
    byte[] buffer = new byte[BUFFER_BYTES];
    return new Halves() {
      @Override
      Object send(int row) {
        try {
          CodedOutputStream output = CodedOutputStream.newInstance(buffer);
          protobuf.build().apply(row).writeTo(output);
          wireBytes = output.getTotalBytesWritten();
          return buffer;
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      long receive(Object message) {
        byte[] written = (byte[]) message;
        try {
          return protobuf.use().applyAsLong(protobuf.parser().parseFrom(written, 0, wireBytes));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }
}
