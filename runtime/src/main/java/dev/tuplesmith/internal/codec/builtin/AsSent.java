package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.SnapshotList;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field as untyped code would have got it from {@code new Values(...)}: each snapshot in it is
 * again a collection of the class that was sent, which that code may change.
 */
public final class AsSent {
  /** A container that was handed out, and what it held then. */
  private static final class Witness {
    final Object container;
    final @Nullable Object[] parts;

    Witness(Object container) {
      this.container = container;
      parts = Contents.flatten(container);
    }

    boolean seesChange() {
      return !Contents.areSame(parts, Contents.flatten(container));
    }
  }

  private final List<Witness> witnesses = new ArrayList<>(1);
  private final @Nullable Object value;
  private @Nullable IdentityHashMap<Object, Object> records;

  /** Whether the value may change in ways that no witness sees. */
  private boolean isUnwatched;

  private boolean holdsForeignCollection;

  public AsSent(Codec<?> type, @Nullable Object held) {
    value = restore(type, held);
  }

  /** For a caller that does not ask later what has changed. */
  public static Object of(Codec<?> type, Object held) {
    return mayDiffer(type) ? Objects.requireNonNull(new AsSent(type, held).value) : held;
  }

  /** Whether untyped code may see values of this type otherwise than typed code does. */
  public static boolean mayDiffer(Codec<?> type) {
    return switch (type.kind()) {
      case LIST, SET, MAP -> !type.isShared();
      case STRUCT -> ((StructCodec<?>) type).isRecordWithSnapshots();
      case NULLABLE, ARRAY -> mayDiffer(type.parts().get(0));
      case SEALED -> ((SealedCodec) type).holdsSnapshots();
      case SCALAR, ENUM, THRIFT, OPAQUE, SERIALIZED, OPEN, ADAPTED, MESSAGE -> false;
    };
  }

  public @Nullable Object value() {
    return value;
  }

  /** Whether a collection in it is not of our making, and so may hold more than its elements. */
  public boolean holdsForeignCollection() {
    return holdsForeignCollection;
  }

  /** Whether the value may no longer be what it was made from. */
  public boolean mayHaveChanged() {
    return isUnwatched || witnesses.stream().anyMatch(Witness::seesChange);
  }

  private @Nullable Object restore(Codec<?> declared, @Nullable Object held) {
    Codec<?> type = declared.present();
    if (held == null || !mayDiffer(type)) {
      return held;
    } else if (type instanceof SealedCodec sealed) {
      return restore(sealed.caseOf(held), held);
    } else if (type instanceof StructCodec<?> struct) {
      return Nesting.deeper(() -> restoreRecord(struct, held));
    } else if (type instanceof SnapshotCodec<?> container) {
      return restoreContainer(container, held);
    }
    @Nullable Object[] array = ((Object[]) held).clone();
    Arrays.setAll(array, i -> restore(type.parts().get(0), array[i]));
    return Contents.areSame(array, (Object[]) held) ? held : watched(array);
  }

  @SuppressWarnings("unchecked") // The record is of that type.
  private <T> Object restoreRecord(StructCodec<T> type, Object held) {
    if (held.getClass() != type.implementation()) {
      return held;
    }
    IdentityHashMap<Object, Object> known = records != null ? records : new IdentityHashMap<>();
    records = known;
    Object restored = known.get(held);
    if (restored == null) {
      @Nullable Object[] fields = type.flatten((T) held);
      @Nullable Object[] asSent = new Object[fields.length];
      Arrays.setAll(asSent, i -> restore(type.fields().get(i).codec(), fields[i]));
      restored = Contents.areSame(fields, asSent) ? held : type.withFields(asSent);
      // The new record's constructor has made collections of its own.
      isUnwatched |= restored != held && type.holdsOwnCollection((T) restored);
      known.put(held, restored);
    }
    return restored;
  }

  private Object restoreContainer(SnapshotCodec<?> type, Object held) {
    if (!Origin.isReadOnly(held)) {
      // A record's constructor made it, and so it is what that record would have sent.
      holdsForeignCollection = true;
      return held;
    }
    Object snapshot = Objects.requireNonNull(type.accept(held, 0));
    Origin origin = Origin.of(snapshot, type.keyType());
    Object unknown = origin.cloneOfKept();
    if (unknown != null) {
      isUnwatched = true;
      holdsForeignCollection = true;
      return snapshot == held ? unknown : held;
    }
    @Nullable Object[] parts = Contents.flatten(snapshot);
    @Nullable Object[] restored = new Object[parts.length];
    List<Codec<?>> types = type.parts();
    Arrays.setAll(restored, i -> restore(types.get(i % types.size()), parts[i]));
    if (snapshot != held && Contents.areSame(Contents.flatten(held), restored)) {
      return held;
    }
    Object container = origin.asSent(restored, type.keyType());
    if (container != null) {
      return watched(container);
    }
    return Contents.areSame(parts, restored) ? snapshot : immutable(type.kind(), restored);
  }

  /** No codec vouches for it, since what it holds may change. */
  private static Object immutable(Kind kind, @Nullable Object[] parts) {
    if (kind == Kind.LIST) {
      return new SnapshotList<>(parts, null, null);
    } else if (kind == Kind.SET) {
      return new SnapshotSet<>(new LinkedHashSet<>(Arrays.asList(parts)), null, null);
    }
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < parts.length; i += 2) {
      entries.put(parts[i], parts[i + 1]);
    }
    return new SnapshotMap<>(entries, null, null);
  }

  private Object watched(Object container) {
    witnesses.add(new Witness(container));
    return container;
  }
}
