package dev.tuplesmith.internal.storm;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.EnumSerializer;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import java.util.List;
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
    if (!frames.write(kryo, output, list)
        && !(isQuick(kryo) && UntypedValues.write(kryo, output, list))) {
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
      registerCheckpoints(kryo);
      quickUntyped = mayBeQuick && UntypedValues.suits(kryo);
    }
    return quickUntyped;
  }

  /**
   * Storm leaves out the enum in its own checkpoint tuples. Registered any sooner, it would take no
   * id where a user registers it too, and the user's later ids would move.
   */
  static void registerCheckpoints(Kryo kryo) {
    if (kryo.getClassResolver().getRegistration(Action.class) == null
        && kryo.getRegistration(CHECKPOINT_ACTION_ID) == null) {
      // By now, Storm has made Java serialization the default.
      kryo.register(Action.class, new EnumSerializer(Action.class), CHECKPOINT_ACTION_ID);
    }
  }
}
