package dev.tuplesmith.internal.batch;

import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.jspecify.annotations.Nullable;

/**
 * Many values of one stream, on their way to one task. It stands in the first field of a tuple on
 * that stream, so Storm sees the streams and the fields that the topology declared.
 */
public final class Batch {
  /** The task of a batch that goes to none, since its grouping chose none. */
  static final int NOWHERE = -1;

  final int task;
  final int count;

  /** Null if the batch leaves its worker. */
  final @Nullable List<List<Object>> values;

  /** Each value as Storm's serializer writes it. Empty if the batch stays in its worker. */
  final byte[] bytes;

  /** Not null in the empty batch with which a task asks Storm for its groupers. */
  final @Nullable List<CustomStreamGrouping> groupers;

  private Batch(
      int task,
      int count,
      @Nullable List<List<Object>> values,
      byte[] bytes,
      @Nullable List<CustomStreamGrouping> groupers) {
    this.task = task;
    this.count = count;
    this.values = values;
    this.bytes = bytes;
    this.groupers = groupers;
  }

  static Batch of(int task, List<List<Object>> values) {
    return new Batch(task, values.size(), values, new byte[0], null);
  }

  static Batch of(int task, int count, byte[] bytes) {
    return new Batch(task, count, null, bytes, null);
  }

  static Batch askingFor(List<CustomStreamGrouping> groupers) {
    return new Batch(NOWHERE, 0, List.of(), new byte[0], groupers);
  }

  /** Null for the values of an ordinary tuple. */
  public static @Nullable Batch in(List<?> values) {
    return !(values instanceof TypedValues)
            && !values.isEmpty()
            && values.get(0) instanceof Batch batch
        ? batch
        : null;
  }

  /** An ArrayList, since Storm's event logger sends the list itself through Kryo. */
  List<Object> asValues(int fields) {
    List<Object> values = new ArrayList<>(Collections.nCopies(fields, null));
    values.set(0, this);
    return values;
  }

  /** All of them or none, so that no part of a damaged batch is executed. */
  List<List<Object>> read(KryoValuesDeserializer reader) {
    if (values != null) {
      return values;
    }
    List<List<Object>> read = new ArrayList<>(count);
    Input input = new Input(bytes);
    try {
      while (read.size() < count) {
        read.add(reader.deserializeFrom(input));
      }
    } catch (RuntimeException e) {
      throw new WireFormatException(
          "Cannot read value %d of a batch of %d: %s"
              .formatted(read.size() + 1, count, e.getMessage()),
          e);
    }
    if (input.position() < bytes.length) {
      throw new WireFormatException("A batch goes on past the last of its " + count + " values");
    }
    return read;
  }

  /** No value, since some may be sensitive. */
  @Override
  public String toString() {
    return "a batch of " + count;
  }
}
