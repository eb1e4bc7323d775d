package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.type.Kind;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A length of four bytes, then a value of a class that another library generated. */
public abstract class MessageCodec<T> extends Codec<T> {
  private final String library;

  protected MessageCodec(String library, Class<?> type) {
    super(Kind.MESSAGE, type);
    this.library = library;
  }

  protected abstract void writeContent(WireWriter out, T value);

  protected abstract T readContent(WireReader in, int length);

  protected abstract Object json(T value);

  /** The maps, lists and scalars that stand for a value in JSON. */
  public final Object toJson(Object value) {
    return json(accept(value, 0));
  }

  /** Reads what {@link #toJson} gives. */
  public abstract Object fromJson(@Nullable Object json, JsonSource source);

  /** Whether the value's own {@code hashCode} is sure to differ between JVMs. */
  public abstract boolean hashesByIdentity();

  /** A hash of the class's own definition, if a reader takes only values that have the same. */
  public OptionalLong definitionHash() {
    return OptionalLong.empty();
  }

  @Override
  public String shapeName() {
    return label();
  }

  @Override
  public final void write(WireWriter out, T value) {
    int mark = out.beginLength();
    writeContent(out, out.filtered(this, value));
    out.endLength(mark);
  }

  @Override
  public final T read(WireReader in) {
    int length = in.readFixedLength();
    int end = in.offset() + length;
    T value = readContent(in, length);
    if (in.offset() != end) {
      throw in.fault("a " + this + " does not end where its length says");
    }
    return value;
  }

  @Override
  @SuppressWarnings("unchecked") // It is of the very class.
  public final T accept(@Nullable Object value, int depth) {
    if (value == null || value.getClass() != javaType()) {
      throw Misfits.expected(this, value);
    }
    return (T) value;
  }

  @Override
  public final String label() {
    return library + ' ' + javaType().getName();
  }
}
