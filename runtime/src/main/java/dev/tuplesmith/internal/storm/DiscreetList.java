package dev.tuplesmith.internal.storm;

import dev.tuplesmith.annotations.Sensitive;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Some of a typed tuple's values, whose secrets stay out of its text and of Storm's debug log. */
public final class DiscreetList extends AbstractList<@Nullable Object> implements RandomAccess {
  @Sensitive private final List<@Nullable Object> values;
  private final Supplier<List<@Nullable Object>> shown;

  /** Takes the values, and what is shown for each. */
  public DiscreetList(List<@Nullable Object> values, Supplier<List<@Nullable Object>> shown) {
    this.values = values;
    this.shown = shown;
  }

  @Override
  public @Nullable Object get(int index) {
    return values.get(index);
  }

  @Override
  public int size() {
    return values.size();
  }

  @Override
  public List<@Nullable Object> subList(int from, int to) {
    return new DiscreetList(values.subList(from, to), () -> shown.get().subList(from, to));
  }

  @Override
  public Iterator<@Nullable Object> iterator() {
    return (TextMakers.isCaller() ? shown.get() : values).iterator();
  }

  /** The reversed view of JDK 21 starts at the end. */
  @Override
  public ListIterator<@Nullable Object> listIterator(int index) {
    return (index == size() && TextMakers.isCaller() ? shown.get() : values).listIterator(index);
  }

  @Override
  public String toString() {
    return shown.get().toString();
  }
}
