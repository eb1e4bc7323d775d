package dev.tuplesmith.cli.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What Storm wraps around a tuple's values when it stores them. Each method reads one form, or
 * returns null and leaves the input as it was. {@code StormFormsTest} pins them against Storm.
 */
final class StormForms {
  /** The id of the first class that a Kryo registers, as it is written. */
  private static final int FIRST_CLASS = 11;

  private static final int NULL = 0;
  private static final int EDGE_BYTES = 2 * Long.BYTES;

  /** Kryo's mark for a class by name, its number, and the name with a high bit at its end. */
  private static final String BYTE_ARRAY = "\u0001\u0000[\u00c2";

  private static final String TYPED_VALUES = "\u0001\u0000dev.tuplesmith.TypedValue\u00f3";

  /** Where a tuple came from. The stream is its place among the source's, by name, from 1. */
  record Source(int task, int stream) {}

  /** A tuple in a window, and its time. */
  record Event(Input tuple, long timestamp) {}

  private StormForms() {}

  /** Reads up to a tuple's values. */
  static @Nullable Source tupleHeader(Input input) {
    return attempt(
        input,
        in -> {
          Source source = new Source(in.readVarInt(true), in.readVarInt(true));
          int roots = in.readVarInt(true);
          if (roots < 0 || roots > left(in) / EDGE_BYTES) {
            return null;
          }
          in.skip(roots * EDGE_BYTES);
          return source;
        });
  }

  /** Reads up to the frame of typed values that key-value state holds. */
  static boolean typedValuesHeader(Input input) {
    return attempt(input, in -> matches(in, TYPED_VALUES) ? in : null) != null;
  }

  /** Reads the size of a value in Redis, which is an {@code Optional} of its bytes. */
  static @Nullable Integer redisHeader(Input input) {
    return attempt(
        input,
        in ->
            in.readByte() == FIRST_CLASS && matches(in, BYTE_ARRAY)
                ? in.readVarInt(true) - 1
                : null);
  }

  /** Reads a tuple that key-value state holds. */
  static @Nullable Input tupleInState(Input input) {
    return attempt(
        input,
        in -> {
          int length = in.readByte() == FIRST_CLASS ? in.readInt() : 0;
          return length > 0 && length <= left(in) ? slice(in, length) : null;
        });
  }

  /**
   * Reads a partition of a persistent window: a queue of events, an id and a count. Their Kryo ids
   * depend on the topology, so only the shape tells, and the count at the end confirms it.
   */
  static @Nullable List<Event> windowPartition(Input input) {
    return attempt(
        input,
        in -> {
          boolean partition = isRegistered(in);
          boolean queue = partition && isRegistered(in);
          boolean ofOneClass = queue && in.readVarIntFlag();
          int count = in.readVarIntFlag(true) - 1;
          if (!ofOneClass || count <= 0 || !isRegistered(in) || in.readByte() != NULL) {
            return null;
          }
          List<Event> events = new ArrayList<>();
          while (events.size() < count) {
            Input tuple = tupleInState(in);
            if (tuple == null) {
              return null;
            }
            events.add(new Event(tuple, in.readVarLong(false)));
          }
          in.readVarLong(false);
          return isRegistered(in) && in.readVarInt(false) == count ? events : null;
        });
  }

  /** The next bytes as an input of their own, with the positions that they have in the file. */
  static Input slice(Input in, int length) {
    Input slice = new Input(in.getBuffer(), in.position(), length);
    in.skip(length);
    return slice;
  }

  static int left(Input in) {
    return in.limit() - in.position();
  }

  private static boolean isRegistered(Input in) {
    return in.readVarInt(true) > FIRST_CLASS;
  }

  private static boolean matches(Input in, String bytes) {
    return new String(in.readBytes(bytes.length()), ISO_8859_1).equals(bytes);
  }

  private static <T> @Nullable T attempt(Input input, Function<Input, @Nullable T> form) {
    Input trial = new Input(input.getBuffer(), input.position(), left(input));
    try {
      T read = form.apply(trial);
      if (read != null) {
        input.setPosition(trial.position());
      }
      return read;
    } catch (KryoException endsEarly) {
      return null;
    }
  }
}
