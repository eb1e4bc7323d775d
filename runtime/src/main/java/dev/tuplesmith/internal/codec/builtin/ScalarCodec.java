package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Numbers;
import java.lang.reflect.Modifier;
import java.time.ZoneId;
import java.util.Date;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JDK value type with a fixed encoding. */
final class ScalarCodec<T> extends Codec<T> {
  private final String label;
  private final Class<T> type;
  private final BiConsumer<WireWriter, T> writer;
  private final Function<WireReader, T> reader;

  ScalarCodec(
      String label,
      Class<T> type,
      BiConsumer<WireWriter, T> writer,
      Function<WireReader, T> reader) {
    super(Kind.SCALAR, type);
    this.label = label;
    this.type = type;
    this.writer = writer;
    this.reader = reader;
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return type == ZoneId.class ? ZoneId.of("UTC").getClass() : type;
  }

  @Override
  public String shapeName() {
    return label;
  }

  @Override
  public void write(WireWriter out, T value) {
    writer.accept(out, out.filtered(this, value));
  }

  @Override
  public T read(WireReader in) {
    return reader.apply(in);
  }

  @Override
  public T accept(@Nullable Object value, int depth) {
    if (value != null && (value.getClass() == type || takesSubclass(value))) {
      return type.cast(value);
    }
    Object converted = value instanceof Number number ? Numbers.convert(number, type) : null;
    if (converted == null) {
      throw Misfits.expected(this, value);
    }
    return type.cast(converted);
  }

  /** Any other subclass holds more than would come back. */
  private boolean takesSubclass(Object value) {
    return (type == ZoneId.class || type == Date.class) && type.isInstance(value);
  }

  @Override
  public boolean leavesToKryo(Class<?> held) {
    return type == Date.class && Dates.needsKryo(held);
  }

  @Override
  public boolean checksAsItWrites() {
    // The cast in write lets a subclass through.
    return Modifier.isFinal(type.getModifiers());
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public String toString() {
    return label;
  }
}
