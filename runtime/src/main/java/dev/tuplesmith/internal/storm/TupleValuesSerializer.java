package dev.tuplesmith.internal.storm;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;
import static java.util.Collections.emptySet;
import static java.util.Collections.singleton;
import static java.util.Collections.singletonList;
import static java.util.Collections.singletonMap;

import com.esotericsoftware.kryo.ClassResolver;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.EnumSerializer;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.wire.SnapshotList;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.storm.serialization.types.ListDelegateSerializer;
import org.apache.storm.spout.CheckPointState.Action;
import org.apache.storm.utils.ListDelegate;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the serializer that all tuples' values go through. Typed values become a frame,
 * which starts with 0x00; any other list is left to Storm's serializer, which never starts so.
 * Pinned by {@code UntypedValuesTest}.
 *
 * <p>The JIT inlines only 15 calls deep, and a string in a list of records lies near that depth. So
 * this takes an {@code Object}, which spares a bridge method.
 */
public final class TupleValuesSerializer extends Serializer<Object> {
  /** Writes and reads typed values. */
  public interface Frames {
    /** Returns false, having written nothing, for an untyped list. */
    boolean write(Kryo kryo, Output output, List<?> values);

    List<@Nullable Object> read(Kryo kryo, Input input);
  }

  private static final int CHECKPOINT_ACTION_ID = 15990;

  private final ListDelegateSerializer stock;
  private final Frames frames;

  private boolean mayBeQuick = true;

  /** Settled on first use, since the user's registrations come after ours. */
  private @Nullable Boolean quickUntyped;

  private TupleValuesSerializer(ListDelegateSerializer stock, Frames frames) {
    this.stock = stock;
    this.frames = frames;
  }

  /**
   * Wraps Storm's own serializer. Any other may encrypt, and its bytes may start as a frame does.
   */
  public static void install(Kryo kryo, Frames frames) {
    Registration tuples = kryo.getClassResolver().getRegistration(ListDelegate.class);
    if (tuples != null && tuples.getSerializer().getClass() == ListDelegateSerializer.class) {
      ListDelegateSerializer stock = (ListDelegateSerializer) tuples.getSerializer();
      tuples.setSerializer(new TupleValuesSerializer(stock, frames));
    }
  }

  public static boolean isInstalled(Kryo kryo) {
    return in(kryo) != null;
  }

  public static void leaveUntypedToStorm(Kryo kryo) {
    TupleValuesSerializer installed = in(kryo);
    if (installed != null) {
      installed.mayBeQuick = false;
    }
  }

  static @Nullable TupleValuesSerializer in(Kryo kryo) {
    Registration tuples = kryo.getClassResolver().getRegistration(ListDelegate.class);
    return tuples != null && tuples.getSerializer() instanceof TupleValuesSerializer ours
        ? ours
        : null;
  }

  @Override
  public void write(Kryo kryo, Output output, Object delegate) {
    ListDelegate values = (ListDelegate) delegate;
    List<@Nullable Object> list = values.getDelegate();
    boolean isQuick = isQuick(kryo);
    if (!frames.write(kryo, output, list)
        && !(isQuick && UntypedValues.write(kryo, output, list))) {
      stock.write(kryo, output, values);
    }
  }

  @Override
  public Object read(Kryo kryo, Input input, Class<?> type) {
    List<@Nullable Object> read =
        FrameHeader.isNext(input) ? frames.read(kryo, input) : readUntyped(kryo, input);
    // With one place that makes it, the JIT need not allocate it.
    ListDelegate values = new ListDelegate();
    values.setDelegate(read);
    return values;
  }

  private List<@Nullable Object> readUntyped(Kryo kryo, Input input) {
    List<@Nullable Object> read = isQuick(kryo) ? UntypedValues.read(kryo, input) : null;
    return read != null ? read : stock.read(kryo, input, ListDelegate.class).getDelegate();
  }

  boolean isQuick(Kryo kryo) {
    if (quickUntyped == null) {
      registerLast(kryo);
      quickUntyped = mayBeQuick && UntypedValues.suits(kryo);
    }
    return quickUntyped;
  }

  /**
   * Registered any sooner, these classes would take no id where a user registers them too, and the
   * user's later ids would move.
   */
  static void registerLast(Kryo kryo) {
    registerCheckpoints(kryo);
    if (kryo.isRegistrationRequired()) {
      sendAs(kryo, SnapshotList.class, List.of(), List.of(1), emptyList(), singletonList(1));
      sendAs(kryo, SnapshotSet.class, Set.of(), Set.of(1), emptySet(), singleton(1));
      sendAs(kryo, SnapshotMap.class, Map.of(), Map.of(1, 1), emptyMap(), singletonMap(1, 1));
    }
  }

  /**
   * Typed code uses the JDK's immutable collections freely, and an untyped bolt may put them into a
   * list of its own. So they share the id of the snapshot, as which they arrive.
   */
  private static void sendAs(Kryo kryo, Class<?> snapshot, Object... samples) {
    ClassResolver classes = kryo.getClassResolver();
    Registration own = classes.getRegistration(snapshot);
    for (Object sample : samples) {
      if (classes.getRegistration(sample.getClass()) == null) {
        classes.register(new Registration(sample.getClass(), own.getSerializer(), own.getId()));
      }
    }
    classes.register(own);
  }

  /** Storm leaves out the enum in its own checkpoint tuples. */
  private static void registerCheckpoints(Kryo kryo) {
    if (kryo.getClassResolver().getRegistration(Action.class) == null
        && kryo.getRegistration(CHECKPOINT_ACTION_ID) == null) {
      // By now, Storm has made Java serialization the default.
      kryo.register(Action.class, new EnumSerializer(Action.class), CHECKPOINT_ACTION_ID);
    }
  }
}
