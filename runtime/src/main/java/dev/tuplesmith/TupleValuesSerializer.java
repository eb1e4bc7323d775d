package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.storm.UntypedValues;
import dev.tuplesmith.wire.FrameHeader;
import java.util.List;
import org.apache.storm.serialization.types.ListDelegateSerializer;
import org.apache.storm.utils.ListDelegate;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the serializer that all tuples' values go through. Typed values become a frame,
 * which starts with 0x00; any other list is left to Storm's serializer, which never starts so.
 */
final class TupleValuesSerializer extends Serializer<ListDelegate> {
  private final ListDelegateSerializer stock;
  private final TypedValuesSerializer frames;

  /** Settled on first use, since the user's registrations come after ours. */
  private @Nullable Boolean quickUntyped;

  TupleValuesSerializer(ListDelegateSerializer stock, TypedValuesSerializer frames) {
    this.stock = stock;
    this.frames = frames;
  }

  @Override
  public void write(Kryo kryo, Output output, ListDelegate values) {
    TypedValues<?> typed = TypedValues.unwrap(values.getDelegate());
    if (typed != null) {
      typed.schema().writeFrame(kryo, output, typed.value());
    } else if (!isQuick(kryo) || !UntypedValues.write(kryo, output, values.getDelegate())) {
      stock.write(kryo, output, values);
    }
  }

  @Override
  public ListDelegate read(Kryo kryo, Input input, Class<? extends ListDelegate> type) {
    List<@Nullable Object> read =
        FrameHeader.isNext(input)
            ? frames.version(FrameHeader.read(input)).read(kryo, input)
            : readUntyped(kryo, input);
    // With one place that makes it, the JIT need not allocate it.
    ListDelegate values = new ListDelegate();
    values.setDelegate(read);
    return values;
  }

  private List<@Nullable Object> readUntyped(Kryo kryo, Input input) {
    List<@Nullable Object> read = isQuick(kryo) ? UntypedValues.read(kryo, input) : null;
    return read != null ? read : stock.read(kryo, input, ListDelegate.class).getDelegate();
  }

  private boolean isQuick(Kryo kryo) {
    if (quickUntyped == null) {
      quickUntyped = UntypedValues.suits(kryo);
    }
    return quickUntyped;
  }
}
