package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.shared.Views;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.SnapshotSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A count, then the elements in iteration order. */
public final class SetCodec extends SnapshotCodec<Set<?>> {
  private final Codec<@Nullable Object> element;

  public SetCodec(Codec<?> element) {
    super(Kind.SET, Set.class, List.of(element));
    this.element = element.erased();
  }

  @Override
  public void write(WireWriter out, Set<?> set) {
    if (writeOrigin(out, set, Origin.UNKNOWN)) {
      out.writeUnsigned(set.size());
      for (Object each : set) {
        element.write(out, each);
      }
    }
  }

  /** Elements that became equal while the sender's set held them are merged, as by Kryo. */
  @Override
  public Set<?> read(WireReader in) {
    int mark = in.readMark();
    if (Origin.isLeftToKryo(mark)) {
      return accept(Origin.readByKryo(in, Set.class), 0);
    }
    Origin origin = Origin.read(in, mark, Set.class, keyType());
    int count = in.readCount();
    Collisions collisions = Collisions.among(count);
    @Nullable Object[] read = new Object[count];
    for (int i = 0; i < count; i++) {
      read[i] = collisions.admit(element.read(in));
    }
    Set<@Nullable Object> elements = origin.newSet(count);
    Collections.addAll(elements, read);
    return new SnapshotSet<>(elements, element, origin);
  }

  @Override
  public Set<?> accept(@Nullable Object value, int depth) {
    if (value instanceof SnapshotSet<?> snapshot && snapshot.checkedBy == element) {
      return snapshot;
    }
    if (!(value instanceof Set<?> set)) {
      throw Misfits.expected(this, value);
    }
    int inner = Expansion.branch(depth, set.size());
    Origin origin = Origin.of(set, keyType());
    @Nullable Object[] given = partsOf(set, origin);
    @Nullable Object[] accepted = new Object[given.length];
    Collisions collisions = Collisions.among(given.length);
    for (int i = 0; i < given.length; i++) {
      accepted[i] = collisions.admit(element.acceptElement(given[i], i, inner));
    }
    return snapshot(set, origin, given, accepted);
  }

  @Override
  @Nullable Set<?> filled(Origin origin, @Nullable Object[] accepted) {
    Set<@Nullable Object> elements = origin.newSet(accepted.length);
    Collections.addAll(elements, accepted);
    return elements.size() == accepted.length ? new SnapshotSet<>(elements, element, origin) : null;
  }

  @Override
  Set<?> asking(Origin origin, @Nullable Object[] given, @Nullable Object[] accepted) {
    Set<?> original = (Set<?>) Objects.requireNonNull(origin.asked());
    return new SnapshotSet<>(Views.ofSet(original, accepted), element, origin);
  }

  @Override
  public void visitParts(Set<?> set, PartVisitor visitor) {
    Contents.visit(element, set, visitor);
  }

  @Override
  public boolean equal(Set<?> left, Set<?> right) {
    return Contents.equalInAnyOrder(element, left, right);
  }

  @Override
  public int hash(Set<?> set) {
    return Contents.hashInAnyOrder(element, set);
  }

  @Override
  public String show(Set<?> set) {
    return Contents.show(element, set);
  }

  @Override
  public String toString() {
    return "Set<" + element + ">";
  }
}
