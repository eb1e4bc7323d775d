package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.sun.management.ThreadMXBean;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.TypedValuesSerializer;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.DescriptorFiles;
import java.lang.management.ManagementFactory;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Writes and reads frames, sound or not, with one Kryo. */
final class Frames {
  static final Codec<String> STRING = Codecs.scalar(String.class);
  static final Codec<Integer> INT = Codecs.scalar(Integer.class);

  final Kryo kryo = Everythings.kryo();
  private final TypedValuesSerializer serializer = new TypedValuesSerializer();

  static Descriptor descriptorOf(Schema<?> schema) {
    return DescriptorFiles.find(Frames.class.getClassLoader(), schema.fingerprint());
  }

  /**
   * The heap that this thread takes for the work, which unlike its time is the same in each run.
   */
  static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  byte[] write(TypedValues<?> values) {
    Output output = new Output(256, -1);
    kryo.writeObject(output, values, serializer);
    return output.toBytes();
  }

  Object read(byte[] frame) {
    return read(new Input(frame));
  }

  Object read(Input input) {
    return kryo.readObject(input, TypedValues.class, serializer).value();
  }

  <T> T read(FrameReader<T> reader, byte[] frame) {
    return reader.read(kryo, pastHeader(frame));
  }

  /** A frame of this schema with any bytes for its fields. */
  byte[] forge(Schema<?> schema, Consumer<WireWriter> fields) {
    return forge(schema.fingerprint(), fields);
  }

  byte[] forge(Consumer<WireWriter> fields) {
    return forge(0, fields);
  }

  private byte[] forge(int fingerprint, Consumer<WireWriter> fields) {
    return DeepStack.ifNeeded(
        () -> {
          Output output = new Output(256, -1);
          WireWriter out = new WireWriter(kryo, output, fingerprint);
          fields.accept(out);
          out.finish();
          return output.toBytes();
        });
  }

  /** A frame of no schema, with these bytes for its fields. */
  static byte[] withHeader(String hex) {
    return HexFormat.of().parseHex("00".repeat(Header.BYTES) + hex);
  }

  /** A reader that stands at the first field. */
  WireReader open(byte[] frame) {
    return new WireReader(kryo, pastHeader(frame));
  }

  private static Input pastHeader(byte[] frame) {
    Input input = new Input(frame);
    FrameHeader.read(input);
    return input;
  }

  <T> byte[] encode(Codec<T> codec, Object value) {
    return forge(out -> codec.write(out, codec.accept(value, "value")));
  }

  <T> T send(Codec<T> codec, Object value) {
    byte[] frame = encode(codec, value);
    return DeepStack.ifNeeded(() -> codec.read(open(frame)));
  }
}
