package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An index into the names seen at compile time. Ordinals never reach the wire, so reordering the
 * enum in another jar cannot swap values.
 */
@SuppressWarnings("EnumOrdinal") // Only to index a table built from the loaded enum.
public final class EnumCodec<E extends Enum<E>> extends Codec<E> {
  private final Class<E> type;
  private final List<String> names;
  private final Map<String, E> byName = new HashMap<>();
  private final int[] indexByOrdinal;
  private final @Nullable Object[] byIndex;

  public EnumCodec(Class<E> type, String... lines) {
    super(Kind.ENUM, type);
    this.type = type;
    names = Arrays.stream(lines).flatMap(line -> Arrays.stream(line.split(" "))).toList();
    for (E constant : type.getEnumConstants()) {
      byName.put(constant.name(), constant);
    }
    indexByOrdinal = new int[byName.size()];
    Arrays.fill(indexByOrdinal, -1);
    byIndex = new Object[names.size()];
    for (int i = 0; i < byIndex.length; i++) {
      E constant = byName.get(names.get(i));
      if (constant != null) {
        byIndex[i] = constant;
        indexByOrdinal[constant.ordinal()] = i;
      }
    }
  }

  @Override
  public void write(WireWriter out, E value) {
    out.writeUnsigned(indexOf(out.filtered(this, value)));
  }

  private int indexOf(E value) {
    int index = indexByOrdinal[value.ordinal()];
    if (index < 0) {
      throw new InvalidValueException(
          this + "." + value.name() + " was added after the schema was compiled; compile it again");
    }
    return index;
  }

  @Override
  public E read(WireReader in) {
    int index = in.readBelow(byIndex.length, "an enum constant");
    Object constant = byIndex[index];
    if (constant == null) {
      throw in.fault(this + " no longer has the constant " + names.get(index));
    }
    return type.cast(constant);
  }

  @Override
  public E accept(@Nullable Object value, int depth) {
    Object constant = value instanceof String name ? byName.get(name) : value;
    if (constant == null || !type.isInstance(constant)) {
      throw Misfits.expected(this, value);
    }
    indexOf(type.cast(constant));
    return type.cast(constant);
  }

  @Override
  public int hash(E value) {
    return value.name().hashCode();
  }

  @Override
  public List<String> changedMembers() {
    Set<String> compiled = Set.copyOf(names);
    return Stream.concat(names.stream(), byName.keySet().stream())
        .filter(name -> compiled.contains(name) != byName.containsKey(name))
        .sorted()
        .toList();
  }

  @Override
  public List<String> names() {
    return names;
  }
}
