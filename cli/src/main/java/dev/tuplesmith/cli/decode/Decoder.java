package dev.tuplesmith.cli.decode;

import static dev.tuplesmith.cli.decode.StormForms.left;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.cli.decode.KnownVersions.Layout;
import dev.tuplesmith.cli.decode.StormForms.Event;
import dev.tuplesmith.cli.decode.StormForms.Source;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.value.DeepStack;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the frames and tuples in stored bytes, and hands on one JSON object for each. */
public final class Decoder {
  private final KnownVersions known;
  private final Consumer<Object> results;

  /** It is never asked to read an object. */
  private final Kryo kryo = new Kryo();

  public Decoder(KnownVersions known, Consumer<Object> results) {
    this.known = known;
    this.results = results;
  }

  /** Reads any number of stored values, with or without a line end after each. */
  public void decode(byte[] bytes) {
    if (bytes.length == 0) {
      throw new BadInput("it is empty");
    }
    Input in = new Input(bytes);
    do {
      int start = in.position();
      if (!readValue(in)) {
        results.accept(foreign(in, start));
      }
      skipLineEnds(in);
    } while (left(in) > 0);
  }

  private boolean readValue(Input in) {
    Integer size = StormForms.redisHeader(in);
    if (size == null) {
      return readState(in) || readTyped(in);
    }
    if (size < 0 || size > left(in)) {
      throw new BadInput(
          "a value from Redis is cut short: it has %d of its %d bytes".formatted(left(in), size));
    }
    Input state = StormForms.slice(in, size);
    if (!readState(state)) {
      results.accept(search("kryo", state));
    }
    requireEnd(state);
    return true;
  }

  private boolean readState(Input in) {
    if (StormForms.typedValuesHeader(in)) {
      results.accept(frame(in));
      return true;
    }
    List<Event> events = StormForms.windowPartition(in);
    if (events != null) {
      events.forEach(event -> results.accept(wholeTuple(event.tuple(), event.timestamp())));
      return true;
    }
    Input tuple = StormForms.tupleInState(in);
    if (tuple != null) {
      results.accept(wholeTuple(tuple, null));
    }
    return tuple != null;
  }

  private boolean readTyped(Input in) {
    if (startsFrame(in)) {
      results.accept(frame(in));
      return true;
    }
    Source source = typedTupleHeader(in);
    if (source != null) {
      results.accept(tuple(source, null, frame(in)));
    }
    return source != null;
  }

  /** Outside any wrapper, only its frame tells a tuple from other bytes. */
  private static @Nullable Source typedTupleHeader(Input in) {
    int start = in.position();
    Source source = StormForms.tupleHeader(in);
    if (source != null && source.task() != 0 && source.stream() > 0 && startsFrame(in)) {
      return source;
    }
    in.setPosition(start);
    return null;
  }

  private Object wholeTuple(Input in, @Nullable Long timestamp) {
    Source source = StormForms.tupleHeader(in);
    if (source == null) {
      throw new BadInput("the tuple at byte " + in.position() + " is damaged");
    }
    Map<String, @Nullable Object> values = startsFrame(in) ? frame(in) : search("kryo", in);
    requireEnd(in);
    return tuple(source, timestamp, values);
  }

  private static Object tuple(
      Source source, @Nullable Long timestamp, Map<String, @Nullable Object> values) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put("task", source.task());
    object.put("stream", source.stream());
    if (timestamp != null) {
      object.put("timestamp", timestamp);
    }
    object.putAll(values);
    return object;
  }

  private static boolean startsFrame(Input in) {
    return left(in) > 0 && FrameHeader.isNext(in);
  }

  private Map<String, @Nullable Object> frame(Input in) {
    if (left(in) < Header.BYTES) {
      throw new BadInput("it ends inside the header of a frame, at byte " + in.limit());
    }
    int start = in.position();
    int fingerprint = FrameHeader.read(in);
    Layout layout = known.layoutOf(fingerprint);
    if (layout == null) {
      throw new BadInput(
          "no schema has the fingerprint %s, at byte %d. If this is a frame, add the jar or the history of the build that wrote it with --schemas."
              .formatted(HexFormat.of().toHexDigits(fingerprint), start));
    }
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put("schema", layout.version().name());
    object.put("version", layout.version().fingerprint());
    object.put(
        "value",
        DeepStack.run(() -> new FrameJson(known, new WireReader(kryo, in), layout).read()));
    return object;
  }

  private Object foreign(Input in, int start) {
    boolean java =
        left(in) > 2
            && (in.getBuffer()[start] & 0xFF) == 0xAC
            && (in.getBuffer()[start + 1] & 0xFF) == 0xED;
    Map<String, @Nullable Object> found = search(java ? "java" : "unknown", in);
    if (!found.containsKey("frames")) {
      throw new BadInput(
          (start == 0 ? "it is" : "the rest, from byte " + start + ", is")
              + " not a frame, a typed tuple or Storm's state, and holds no frame of these schemas");
    }
    return found;
  }

  /** Only the user's classes could walk these bytes, but a known fingerprint gives a frame away. */
  private Map<String, @Nullable Object> search(String writer, Input in) {
    Map<String, @Nullable Object> object = FrameJson.unread(writer, null, left(in));
    List<Object> frames = new ArrayList<>();
    while (left(in) > 0) {
      if (left(in) >= Header.BYTES
          && startsFrame(in)
          && known.layoutOf(Header.fingerprint(in.getBuffer(), in.position())) != null) {
        frames.add(frame(in));
      } else {
        in.skip(1);
      }
    }
    if (!frames.isEmpty()) {
      object.put("frames", frames);
    }
    return object;
  }

  private static void requireEnd(Input in) {
    if (left(in) > 0) {
      throw new BadInput("a stored value goes on past its last field, at byte " + in.position());
    }
  }

  /** The ids of the tasks 10 and 13 look like line ends, so a tuple of known fields comes first. */
  private void skipLineEnds(Input in) {
    byte[] bytes = in.getBuffer();
    while (left(in) > 0
        && (bytes[in.position()] == '\n' || bytes[in.position()] == '\r')
        && !startsKnownTuple(new Input(bytes, in.position(), left(in)))) {
      in.skip(1);
    }
  }

  private boolean startsKnownTuple(Input in) {
    return typedTupleHeader(in) != null
        && left(in) >= Header.BYTES
        && known.layoutOf(FrameHeader.read(in)) != null;
  }
}
