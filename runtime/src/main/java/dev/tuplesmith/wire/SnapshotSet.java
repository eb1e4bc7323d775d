package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.DefaultSerializer;
import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable, ordered set. Storm's state stores this class's name, so it must not move. */
@DefaultSerializer(Snapshots.SetSerializer.class)
public final class SnapshotSet<E extends @Nullable Object> extends AbstractSet<E>
    implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // Serializable if its elements are, as any collection.
  private final Set<E> elements;

  /** The codec that accepted every element, and so need not look at them again. */
  public final transient @Nullable Object checkedBy;

  public final transient Snapshots.@Nullable Origin origin;

  public SnapshotSet(
      Set<E> elements, @Nullable Object checkedBy, Snapshots.@Nullable Origin origin) {
    this.elements = Collections.unmodifiableSet(elements);
    this.checkedBy = checkedBy;
    this.origin = origin;
  }

  @Override
  public Iterator<E> iterator() {
    return elements.iterator();
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return elements.contains(element);
  }

  @Override
  public int size() {
    return elements.size();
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
