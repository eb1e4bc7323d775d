package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flag, then the value if there is one. */
@SuppressWarnings("NullAway") // It does not see that Codec's type argument is nullable here.
public final class NullableCodec<T> extends Codec<@Nullable T> {
  private final Codec<T> present;

  public NullableCodec(Codec<T> present) {
    super(Kind.NULLABLE, present.javaType());
    this.present = present;
  }

  @Override
  public Codec<?> present() {
    return present;
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public String shapeName() {
    return present.shapeName() + "?";
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(present);
  }

  @Override
  public void write(WireWriter out, @Nullable T value) {
    if (out.writePresence(value)) {
      present.write(out, value);
    }
  }

  @Override
  public @Nullable T read(WireReader in) {
    return in.readBoolean() ? present.read(in) : null;
  }

  @Override
  public @Nullable T accept(@Nullable Object value, int depth) {
    return value == null ? null : present.accept(value, depth);
  }

  @Override
  public void visitParts(@Nullable T value, PartVisitor visitor) {
    if (value != null) {
      visitor.visit("", present, value);
    }
  }

  @Override
  public boolean checksAsItWrites() {
    return present.checksAsItWrites();
  }

  @Override
  public boolean equal(@Nullable T left, @Nullable T right) {
    return (left == null || right == null) ? left == right : present.equal(left, right);
  }

  @Override
  public int hash(@Nullable T value) {
    return value == null ? 0 : present.hash(value);
  }

  @Override
  public String show(@Nullable T value) {
    return value == null ? "null" : present.showPart(value);
  }

  @Override
  public String toString() {
    return present + "?";
  }
}
