package dev.tuplesmith.internal.frame;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.Evolution;
import dev.tuplesmith.internal.type.Type;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the frames of one version of a schema into values of the current one.
 *
 * @param <T> the current schema
 */
public final class FrameReader<T> {
  private static final int MAX_QUOTED = 300;

  private final Descriptor version;
  private final StructCodec<T> current;
  private final boolean tagged;
  private final @Nullable Evolution<Migration.Step> migration;

  /** Plans how to read this version's frames. */
  public FrameReader(Descriptor version, StructCodec<T> current) {
    this(version, current, false);
  }

  /** The same, for its frames with tags or for those without. */
  public FrameReader(Descriptor version, StructCodec<T> current, boolean tagged) {
    this.tagged = tagged;
    this.version = version;
    this.current = current;
    migration =
        Evolution.isUnchanged(version.root(), current)
            ? null
            : Migration.plan(version.root(), current, current.toString());
  }

  /** Whether the version is, at every depth, the one that the loaded classes write. */
  public boolean isCurrent() {
    return migration == null;
  }

  /** Each change that leaves some frame of this version unreadable, and the way out. */
  public List<String> problems() {
    return migration == null ? List.of() : migration.problems();
  }

  void requireNo(List<String> losses) {
    if (!losses.isEmpty()) {
      throw new WireFormatException(cannotRead("", String.join(" ", losses)));
    }
  }

  /**
   * Reads the rest of a frame whose fingerprint has been read.
   *
   * @throws WireFormatException for any fault
   */
  @SuppressWarnings("unchecked") // The codec reads a T.
  public T read(Kryo kryo, Input input) {
    if (migration != null || tagged || !WireReader.readsInPlace(input)) {
      return read(new WireReader(kryo, input));
    }
    try {
      return (T) current.readFrame(kryo, input);
    } catch (DeepStack.Needed deep) {
      // A call that the JIT could compile here would make it allocate every value that is read.
      return DeepStack.run(() -> read(new WireReader(kryo, input)));
    } catch (RuntimeException | StackOverflowError unexplained) {
      throw readAgain(new WireReader(kryo, input), unexplained);
    }
  }

  /** Reads the fields of a frame that stands inside another one. */
  public T readNested(WireReader in) {
    try {
      boolean outer = in.isTagged();
      in.setTagged(tagged);
      T value = readFields(in);
      in.setTagged(outer);
      return value;
    } catch (RuntimeException e) {
      throw current.holdsSecrets() ? withoutValues(e, in) : e;
    }
  }

  /** Even our own words may quote a frame's numbers, or name the constant that it holds. */
  private RuntimeException withoutValues(RuntimeException failure, WireReader in) {
    if (!(failure instanceof WireFormatException)) {
      return Misfits.withoutValues(failure);
    }
    String problem =
        in.endedEarly()
            ? "the input ends early"
            : "it is damaged or cannot be read, and the details may show a sensitive value";
    WireFormatException bare =
        in.fault(
            problem + problems().stream().map(each -> ". " + each).collect(Collectors.joining()));
    Stream.of(failure.getSuppressed()).map(Misfits::withoutValues).forEach(bare::addSuppressed);
    return bare;
  }

  private T readFields(WireReader in) {
    T value = migration == null ? current.read(in) : current.accept(migration.root().read(in), 0);
    return tagged ? current.withOwnFields(value) : value;
  }

  /** The input has not moved, and a reader that is at hand can tell where the fault is. */
  private WireFormatException readAgain(WireReader in, Throwable unexplained) {
    try {
      read(in);
    } catch (WireFormatException explained) {
      return explained;
    }
    Throwable shown = current.holdsSecrets() ? Misfits.withoutValues(unexplained) : unexplained;
    return fault("", describe(shown), shown);
  }

  private T read(WireReader in) {
    try {
      return in.finish(readNested(in));
    } catch (RuntimeException e) {
      throw explain(e, in);
    } catch (DeepStack.Needed deep) {
      return readDeep(in);
    } catch (StackOverflowError e) {
      // The limit counts structs, and a type may put dozens of containers between two of them.
      throw explain(in.fault("values are nested deeper than this thread's stack allows"), in);
    }
  }

  private T readDeep(WireReader in) {
    in.rewind();
    return DeepStack.run(() -> read(in));
  }

  private WireFormatException explain(RuntimeException failure, WireReader in) {
    boolean ours = failure instanceof WireFormatException;
    String problem = ours ? failure.getMessage() : describe(failure) + ", at byte " + in.offset();
    return fault(fieldReached(in, ours), problem, failure);
  }

  private WireFormatException fault(String place, @Nullable String problem, Throwable cause) {
    return new WireFormatException(cannotRead(place, problem), cause);
  }

  private String cannotRead(String place, @Nullable String problem) {
    return "Cannot read a frame of %s (version %s)%s: %s"
        .formatted(version.name(), version.fileName(), place, problem);
  }

  /** Another's message may quote any amount of the frame. */
  private static String describe(Throwable failure) {
    String text =
        failure instanceof InvalidValueException invalid
            ? invalid.getMessage()
            : failure.toString();
    return text.length() <= MAX_QUOTED ? text : text.substring(0, MAX_QUOTED) + "...";
  }

  /**
   * Found by walking the frame again, so that a good frame pays nothing to keep track. No field is
   * named before the first has begun, nor for what may be the schema's own constructor.
   */
  private String fieldReached(WireReader in, boolean inCodec) {
    boolean endedEarly = in.endedEarly();
    int reached = in.rewind();
    if (reached == in.offset() && !endedEarly) {
      return "";
    }
    Type root = version.root();
    in.setTagged(tagged);
    if (tagged && !in.skipIf(Slot.EXACT_TAG)) {
      return "";
    }
    in.enter();
    for (int i = 0; i < root.parts().size(); i++) {
      boolean whole = skips(root.parts().get(i), in);
      // Input that ends between two fields is the second one's fault.
      boolean holdsFault = in.offset() >= reached && !endedEarly;
      if (!whole || (holdsFault && (inCodec || i + 1 < root.parts().size()))) {
        return " in field '" + root.names().get(i) + "'";
      }
    }
    return "";
  }

  private static boolean skips(Type type, WireReader in) {
    try {
      Skipping.skip(type, in);
      return true;
    } catch (RuntimeException | StackOverflowError | DeepStack.Needed corrupt) {
      return false;
    }
  }
}
