package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.DefaultSerializer;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list. Storm's state stores this class's name, so it must not move. */
@DefaultSerializer(Snapshots.ListSerializer.class)
public final class SnapshotList<E extends @Nullable Object> extends AbstractList<E>
    implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Serializable if its elements are, as any collection.
  public final E[] elements;

  /** The codec that accepted every element, and so need not look at them again. */
  public final transient @Nullable Object checkedBy;

  public final transient Snapshots.@Nullable Origin origin;

  public SnapshotList(E[] elements, @Nullable Object checkedBy, Snapshots.@Nullable Origin origin) {
    this.elements = elements;
    this.checkedBy = checkedBy;
    this.origin = origin;
  }

  @Override
  public E get(int index) {
    return elements[index];
  }

  @Override
  public int size() {
    return elements.length;
  }

  /** The inherited one is shared by many classes, so the JIT cannot see through its calls. */
  @Override
  public Iterator<E> iterator() {
    return Arrays.asList(elements).iterator();
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return asked().contains(element);
  }

  @Override
  public int indexOf(@Nullable Object element) {
    return asked().indexOf(element);
  }

  @Override
  public int lastIndexOf(@Nullable Object element) {
    return asked().lastIndexOf(element);
  }

  private List<?> asked() {
    return Snapshots.withOwnAnswers(origin, this) instanceof List<?> sent
        ? sent
        : Arrays.asList(elements);
  }

  @Override
  public String toString() {
    Object sent = Snapshots.withOwnAnswers(origin, this);
    return sent == null ? super.toString() : sent.toString();
  }

  private Object writeReplace() {
    return Snapshots.serialForm(origin, this);
  }
}
