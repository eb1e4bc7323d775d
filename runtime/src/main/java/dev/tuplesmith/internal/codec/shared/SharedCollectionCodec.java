package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.type.Kind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** A shared list, set or queue. */
public final class SharedCollectionCodec extends SharedCodec {
  private final Codec<@Nullable Object> element;
  private final Slot slot;

  public SharedCollectionCodec(Class<?> type, Codec<?> element) {
    super(Set.class.isAssignableFrom(type) ? Kind.SET : Kind.LIST, type, List.of(element));
    this.element = element.erased();
    slot = new Slot(element);
  }

  @Override
  void writeContent(WireWriter out, Object container) {
    if (container instanceof ArrayList<?> list) {
      int count = list.size();
      out.writeUnsigned(count);
      for (int i = 0; i < count; i++) {
        slot.write(out, list.get(i));
      }
      return;
    }
    @Nullable Object[] elements = Contents.flatten(container);
    Collisions collisions = collisionsIn(container, elements.length);
    out.writeUnsigned(elements.length);
    for (Object each : elements) {
      slot.write(out, collisions.admit(each));
    }
  }

  @Override
  void readContent(WireReader in, Object empty, int count) {
    if (empty instanceof ArrayList<?>) {
      Collection<@Nullable Object> list = writable(empty);
      for (int i = 0; i < count; i++) {
        list.add(slot.read(in));
      }
    } else {
      // Elements that became equal while the sender's set held them are merged, as by Kryo.
      fill(empty, count, part -> slot.read(in));
    }
  }

  @Override
  boolean fill(Object empty, int count, Source source) {
    Collection<@Nullable Object> elements = writable(empty);
    Collisions collisions = collisionsIn(empty, count);
    for (int i = 0; i < count; i++) {
      elements.add(collisions.admit(source.next(0)));
    }
    return elements.size() == count;
  }

  private static Collisions collisionsIn(Object container, int count) {
    boolean hashes =
        count > Collisions.MAX && container instanceof Set && !(container instanceof SortedSet);
    return Collisions.among(hashes ? count : 0);
  }

  @SuppressWarnings("unchecked") // It is new, and is given only what the element's codec reads.
  private static Collection<@Nullable Object> writable(Object empty) {
    return (Collection<@Nullable Object>) empty;
  }

  @Override
  public void visitParts(Object container, PartVisitor visitor) {
    Contents.visit(element, (Collection<?>) container, visitor);
  }

  @Override
  public boolean equal(Object left, Object right) {
    if (left instanceof Set<?> set) {
      return right instanceof Set<?> other && Contents.equalInAnyOrder(element, set, other);
    }
    return !(right instanceof Set)
        && Contents.equalInOrder(element, (Collection<?>) left, (Collection<?>) right);
  }

  @Override
  public int hash(Object container) {
    return container instanceof Set<?> set
        ? Contents.hashInAnyOrder(element, set)
        : Contents.hashInOrder(element, (Collection<?>) container);
  }

  @Override
  public String show(Object container) {
    return Contents.show(element, (Collection<?>) container);
  }
}
