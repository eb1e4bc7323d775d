package dev.tuplesmith.internal.harness.watch;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.storm.WorkerKryo;
import dev.tuplesmith.internal.type.Kind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** Storm's own serializers, as two workers of the topology would hold them. */
public final class WorkerLink {
  private final KryoTupleSerializer sender;
  private final KryoTupleDeserializer receiver;
  private final Kryo kryo;

  public WorkerLink(GeneralTopologyContext context) {
    sender = new KryoTupleSerializer(context.getConf(), context);
    receiver = new KryoTupleDeserializer(context.getConf(), context);
    kryo = WorkerKryo.of(context.getConf());
  }

  /** The tuple as the other worker gets it, which is of Storm's exact class. */
  public synchronized Tuple transfer(Tuple tuple) {
    String step = "write";
    try {
      byte[] bytes = sender.serialize(tuple);
      step = "read back";
      return receiver.deserialize(bytes);
    } catch (RuntimeException e) {
      Throwable shown = TupleText.failureOn(tuple, e);
      throw new IllegalArgumentException(
          "A tuple from component '%s', stream '%s' cannot cross workers. Storm's Kryo cannot %s its values: %s"
              .formatted(
                  tuple.getSourceComponent(), tuple.getSourceStreamId(), step, shown.getMessage()),
          shown);
    }
  }

  /** Each value's bytes, which show a change in any class, whether or not it has an equals. */
  synchronized List<Optional<ByteBuffer>> bytesOfEach(List<Object> values) {
    List<Optional<ByteBuffer>> all = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      all.add(bytesOf(typeOf(values, i), values.get(i)));
    }
    return all;
  }

  private static @Nullable Codec<?> typeOf(List<Object> values, int index) {
    TypedValues<?> typed = TypedValues.unwrap(values);
    return typed == null ? null : typed.schema().codec().fields().get(index).codec();
  }

  /** Whether all that changed in a value is that its objects have kept their hashes. */
  synchronized boolean differOnlyInHashes(
      List<Object> values, int index, Optional<ByteBuffer> before, Optional<ByteBuffer> after) {
    Codec<?> type = typeOf(values, index);
    Optional<ByteBuffer> hashed = before.flatMap(bytes -> bytesOnceHashed(type, bytes));
    return hashed.isPresent()
        && hashed.equals(after.flatMap(bytes -> bytesOnceHashed(type, bytes)));
  }

  /** Hashes a copy, so that the bolt's own object stays as it is. */
  @SuppressWarnings("ByteBufferBackingArray") // Each buffer here wraps a whole array.
  private Optional<ByteBuffer> bytesOnceHashed(@Nullable Codec<?> type, ByteBuffer bytes) {
    try {
      Input input = new Input(bytes.array());
      if (type == null) {
        Object copy = kryo.readClassAndObject(input);
        int unused = Arrays.deepHashCode(new Object[] {copy});
        return bytesOf(null, copy);
      }
      FrameHeader.read(input);
      WireReader in = new WireReader(kryo, input);
      in.setTagged(true);
      Object copy = Objects.requireNonNull(type.read(in));
      hashAll("", type, copy);
      return bytesOf(type, copy);
    } catch (RuntimeException | DeepStack.Needed cannotBeRead) {
      return Optional.empty();
    }
  }

  private static void hashAll(String step, Codec<?> type, @Nullable Object value) {
    if (value != null) {
      if (type.kind() == Kind.STRUCT || type.isOpaque() || type.leavesToKryo(value.getClass())) {
        int unused = value.hashCode();
      }
      type.erased().visitParts(value, WorkerLink::hashAll);
    }
  }

  /** Takes null for the type of an untyped value. Empty if the value can no longer be written. */
  private Optional<ByteBuffer> bytesOf(@Nullable Codec<?> type, Object value) {
    Output bytes = new Output(64, -1);
    try {
      if (type == null) {
        kryo.writeClassAndObject(bytes, value);
      } else {
        DeepStack.ifNeeded(() -> write(type, value, bytes));
      }
    } catch (RuntimeException cannotBeWritten) {
      return Optional.empty();
    }
    return Optional.of(ByteBuffer.wrap(bytes.toBytes()));
  }

  private <T extends @Nullable Object> Output write(Codec<T> codec, Object value, Output bytes) {
    WireWriter out = WireWriter.tagged(kryo, bytes, 0);
    codec.write(out, codec.accept(value, "value"));
    out.finish();
    return bytes;
  }
}
