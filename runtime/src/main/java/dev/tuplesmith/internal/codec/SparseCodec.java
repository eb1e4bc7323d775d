package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The base of the codec of an interface with many fields that may be absent, whose values hold them
 * all in one array. No CPU can foresee which are present. So one loop goes from each present field
 * to the next, with no branch for those between. The bytes are those of any struct.
 *
 * @param <T> the schema
 */
public abstract class SparseCodec<T> extends StructCodec<T> {
  /**
   * How one field is written.
   *
   * @param nullableAfter for a nullable field, how many more follow it directly
   * @param scalar its class if it is a scalar, of which the common ones need no codec
   */
  private record Column(
      boolean nullable,
      int nullableAfter,
      Codec<@Nullable Object> present,
      @Nullable Class<?> scalar) {

    void write(WireWriter out, Object value) {
      if (scalar == String.class && value instanceof String text) {
        out.writeString(text);
      } else if (scalar == Long.class && value instanceof Long number) {
        out.writeLong(number);
      } else {
        present.write(out, value);
      }
    }

    @Nullable Object read(WireReader in) {
      if (scalar == String.class) {
        return in.readString();
      }
      return scalar == Long.class ? Long.valueOf(in.readLong()) : present.read(in);
    }
  }

  /** Worked out on first use, when recursive types can be named. A race only repeats the work. */
  private volatile Column @Nullable [] columns;

  protected SparseCodec(Class<?> type, Class<?> implementation) {
    super(type, implementation);
  }

  /** The array of a generated value. Null for another implementation of the interface. */
  protected abstract @Nullable Object @Nullable [] arrayOf(T value);

  /** As {@link #get}, through the field's accessor. */
  protected abstract @Nullable Object ask(T value, int index);

  @Override
  public final @Nullable Object get(T value, int index) {
    @Nullable Object[] own = arrayOf(value);
    return own != null ? own[index] : ask(value, index);
  }

  private @Nullable Object[] acceptedFields(T value) {
    @Nullable Object[] own = arrayOf(value);
    return own != null ? own : flatten(snapshot(value, 1));
  }

  @Override
  public final void write(WireWriter out, T value) {
    if (writeAsOpen(out, value)) {
      return;
    }
    out.enter();
    Column[] all = columns();
    @Nullable Object[] fields = acceptedFields(value);
    int unwritten = 0;
    for (int from = 0; from < fields.length; from += Long.SIZE) {
      for (long present = presentAmong(fields, from); present != 0; present &= present - 1) {
        int index = from + Long.numberOfTrailingZeros(present);
        Column column = all[index];
        out.writeAbsent(index - unwritten);
        if (column.nullable) {
          out.writeBoolean(true);
        }
        column.write(out, fields[index]);
        unwritten = index + 1;
      }
    }
    out.writeAbsent(fields.length - unwritten);
    out.leave();
  }

  /** A bit for each of the next 64 fields. The JIT makes no branch of a choice of 1 or 0. */
  private static long presentAmong(@Nullable Object[] fields, int from) {
    long present = 0;
    for (int i = Math.min(from + Long.SIZE, fields.length) - 1; i >= from; i--) {
      present = present << 1 | (fields[i] != null ? 1 : 0);
    }
    return present;
  }

  @Override
  public final T read(WireReader in) {
    T asOpen = readAsOpen(in);
    if (asOpen != null) {
      return asOpen;
    }
    in.enter();
    Column[] all = columns();
    @Nullable Object[] fields = new Object[all.length];
    for (int i = 0; i < fields.length; i++) {
      i += in.skipAbsent(all[i].nullableAfter);
      Column column = all[i];
      if (!column.nullable || in.readBoolean()) {
        fields[i] = column.read(in);
      }
    }
    in.leave();
    return create(fields);
  }

  private Column[] columns() {
    Column[] known = columns;
    if (known == null) {
      known = columnsOf(parts());
      columns = known;
    }
    return known;
  }

  private static Column[] columnsOf(List<Codec<?>> types) {
    Column[] all = new Column[types.size()];
    int nullableAfter = 0;
    for (int i = all.length - 1; i >= 0; i--) {
      boolean nullable = types.get(i).isNullable();
      Codec<?> present = types.get(i).present();
      Class<?> scalar = present.kind() == Kind.SCALAR ? present.javaType() : null;
      all[i] = new Column(nullable, nullable ? nullableAfter : 0, present.erased(), scalar);
      nullableAfter = nullable ? nullableAfter + 1 : 0;
    }
    return all;
  }
}
