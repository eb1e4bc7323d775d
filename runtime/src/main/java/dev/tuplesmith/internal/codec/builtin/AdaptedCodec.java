package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is written, compared and hashed as its wire form, and shared as it is. */
public class AdaptedCodec<T> extends Codec<T> {
  private final Function<T, ? extends @Nullable Object> toWire;
  private final Function<@Nullable Object, T> fromWire;
  private final Codec<@Nullable Object> wire;
  private final Slot slot;

  @SuppressWarnings("unchecked") // It is given only what the wire's codec has read or accepted.
  public <W extends @Nullable Object> AdaptedCodec(
      Class<?> type, Function<T, W> toWire, Function<W, T> fromWire, Codec<W> wire) {
    super(Kind.ADAPTED, type);
    this.toWire = toWire;
    this.fromWire = (Function<@Nullable Object, T>) fromWire;
    this.wire = wire.erased();
    slot = new Slot(wire);
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public String shapeName() {
    return super.shapeName() + " as " + wire.shapeName();
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(wire);
  }

  /** The accepted wire form of a value. */
  public @Nullable Object toWire(@Nullable Object value) {
    return wire.accept(adapt(accept(value, 0)), 0);
  }

  private @Nullable Object adapt(T value) {
    Object adapted;
    try {
      adapted = toWire.apply(value);
    } catch (RuntimeException e) {
      throw Misfits.failed("the adapter of " + this + " failed", e);
    }
    if (adapted == null && !wire.isNullable()) {
      throw Misfits.of("the adapter of " + this + " returned null");
    }
    return adapted;
  }

  /** The value for an accepted wire form. */
  public T fromWire(@Nullable Object adapted) {
    T value;
    try {
      value = fromWire.apply(adapted);
    } catch (RuntimeException e) {
      throw Misfits.failed("the adapter of " + this + " failed", e);
    }
    if (!javaType().isInstance(value)) {
      throw Misfits.expected(this + " from its adapter", value);
    }
    return value;
  }

  @Override
  public void write(WireWriter out, T value) {
    slot.write(out, adapt(out.filtered(this, value)));
  }

  @Override
  public T read(WireReader in) {
    return fromWire(slot.read(in));
  }

  @Override
  @SuppressWarnings("unchecked") // Type arguments cannot be checked.
  public T accept(@Nullable Object value, int depth) {
    if (value == null || !javaType().isInstance(value)) {
      throw Misfits.expected(this, value);
    }
    return (T) value;
  }

  @Override
  public String show(T value) {
    return mayShowSecret(value) ? Withheld.VALUE : super.show(value);
  }

  @Override
  public void visitParts(T value, PartVisitor visitor) {
    visitor.visit("", wire, adapt(value));
  }

  @Override
  @SuppressWarnings("NullAway") // It does not see that the wire type may be nullable.
  public boolean equal(T left, T right) {
    return Nesting.deeper(() -> wire.equal(toWire(left), toWire(right)));
  }

  @Override
  @SuppressWarnings("NullAway") // It does not see that the wire type may be nullable.
  public int hash(T value) {
    return Nesting.deeper(() -> wire.hash(toWire(value)));
  }
}
