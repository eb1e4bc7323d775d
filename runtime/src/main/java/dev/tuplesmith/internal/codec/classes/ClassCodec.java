package dev.tuplesmith.internal.codec.classes;

import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.type.Labels;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A user's class, encoded as a record with the same fields is. Its objects are shared and may still
 * change, so their fields are checked only as they are written.
 */
public final class ClassCodec<T> extends StructCodec<T> {

  private final Supplier<List<Field>> declared;
  private final boolean ownEquals;
  private final boolean ownHash;
  private final boolean ownText;

  /** Resolved on first use, when recursive types can be named. A race only repeats the work. */
  private @Nullable ClassAccess access;

  public ClassCodec(Class<?> type, Class<?> implementation, Supplier<List<Field>> fields) {
    super(type, implementation);
    declared = fields;
    ownEquals = overrides(implementation, "equals", Object.class);
    ownHash = overrides(implementation, "hashCode");
    ownText = overrides(implementation, "toString");
  }

  /** What the compiler writes for a record is final, and does not look into arrays or classes. */
  private static boolean overrides(Class<?> type, String name, Class<?>... parameters) {
    try {
      java.lang.reflect.Method method = type.getMethod(name, parameters);
      return method.getDeclaringClass() != Object.class
          && !(type.isRecord() && Modifier.isFinal(method.getModifiers()));
    } catch (NoSuchMethodException e) {
      throw new LinkageError("Every class has " + name, e);
    }
  }

  /** Whether values are compared by the class's {@code equals}, and not by their fields. */
  public boolean hasOwnEquals() {
    return ownEquals;
  }

  public boolean hasOwnHash() {
    return ownHash;
  }

  ClassAccess access() {
    ClassAccess known = access;
    return known != null ? known : resolve();
  }

  private ClassAccess resolve() {
    try {
      ClassAccess resolved = new ClassAccess(implementation(), fields());
      access = resolved;
      return resolved;
    } catch (ReflectiveOperationException e) {
      throw new WireFormatException("Cannot reach the fields of " + this + ": " + e, e);
    }
  }

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public void verifyLoadedClass() {
    access();
  }

  @Override
  protected List<Field> listFields() {
    return declared.get();
  }

  @Override
  public @Nullable Object get(T value, int index) {
    return access().get(value, index);
  }

  @Override
  @SuppressWarnings("unchecked") // The implementation is a T.
  protected T create(@Nullable Object[] fields) {
    return (T) access().create(fields);
  }

  @Override
  @SuppressWarnings("unchecked") // Type arguments cannot be checked.
  public T accept(@Nullable Object value, int depth) {
    if (value == null || value.getClass() != implementation()) {
      throw misfit(value);
    }
    return (T) value;
  }

  private InvalidValueException misfit(@Nullable Object value) {
    return value != null && javaType().isInstance(value)
        ? Misfits.of(
            "expected exactly %s, found its subclass %s, whose own fields would be lost. Send it in a field of the type %1$s."
                .formatted(this, value.getClass().getName()))
        : Misfits.expected(this, value);
  }

  @Override
  @SuppressWarnings("unchecked") // As create.
  public T fixed(T value) {
    return (T) access().fixed(value);
  }

  @Override
  public boolean checksAsItWrites() {
    return true;
  }

  @Override
  public void write(WireWriter out, T value) {
    if (!writeAsOpen(out, accept(value, 0))) {
      access().write(out, value);
    }
  }

  @Override
  @SuppressWarnings("unchecked") // As create.
  public T read(WireReader in) {
    T open = readAsOpen(in);
    return open != null ? open : (T) access().read(in);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The quick way out.
  public boolean equal(T left, T right) {
    return left == right
        || (ownEquals ? left.equals(right) : Nesting.deeper(() -> super.equal(left, right)));
  }

  /** Nothing is known of objects that an {@code equals} without a {@code hashCode} calls equal. */
  @Override
  public int hash(T value) {
    if (ownEquals) {
      return ownHash ? value.hashCode() : 0;
    }
    return Nesting.deeper(() -> super.hash(value));
  }

  @Override
  public String show(T value) {
    return ownText && !mayShowSecret(value)
        ? value.toString()
        : Nesting.show(() -> super.show(value));
  }

  @Override
  public String label() {
    return Labels.CLASS;
  }
}
