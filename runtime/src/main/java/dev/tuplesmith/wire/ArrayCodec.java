package dev.tuplesmith.wire;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array of objects, encoded as a list of them. */
final class ArrayCodec extends Codec<@Nullable Object[]> {
  private final Codec<@Nullable Object> element;
  private final ListCodec asList;

  ArrayCodec(Class<?> type, Codec<?> element) {
    super(Kind.ARRAY, type);
    this.element = element.erased();
    asList = new ListCodec(element);
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(element);
  }

  @Override
  public void write(WireWriter out, @Nullable Object[] array) {
    asList.write(out, Arrays.asList(array));
  }

  @Override
  public @Nullable Object[] read(WireReader in) {
    return toArray(asList.read(in));
  }

  /** The array itself, unless an element had to be replaced by its snapshot. */
  @Override
  @Nullable Object[] accept(@Nullable Object value, int depth) {
    if (!(value instanceof Object[] array) || !javaType().isInstance(array)) {
      throw InvalidValueException.expected(this, value);
    }
    List<?> accepted = asList.accept(Arrays.asList(array), depth);
    for (int i = 0; i < array.length; i++) {
      if (accepted.get(i) != array[i]) {
        return toArray(accepted);
      }
    }
    return array;
  }

  @Override
  public boolean equal(@Nullable Object[] left, @Nullable Object[] right) {
    return asList.equal(Arrays.asList(left), Arrays.asList(right));
  }

  @Override
  public int hash(@Nullable Object[] array) {
    return asList.hash(Arrays.asList(array));
  }

  @Override
  @Nullable Object[] copy(@Nullable Object[] array) {
    return toArray(asList.copy(Arrays.asList(array)));
  }

  @Override
  String show(@Nullable Object[] array) {
    return asList.show(Arrays.asList(array));
  }

  private @Nullable Object[] toArray(List<?> elements) {
    return elements.toArray((Object[]) Array.newInstance(element.javaType(), elements.size()));
  }

  @Override
  public String toString() {
    return element + "[]";
  }
}
