package dev.tuplesmith.internal.codec.shared;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.wire.SnapshotList;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import dev.tuplesmith.wire.Snapshots;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot was made from: enough to answer as the original does, and to give untyped code
 * the class that was sent. In a frame it is a mark before the count.
 */
public final class Origin implements Snapshots.Origin {
  /** Of a set or a map that has no mark, and of what no class fits. It is as its snapshot. */
  public static final Origin UNKNOWN = new Origin(null, null, null, false);

  /** Of a list that has no mark. */
  public static final Origin ARRAY_LIST =
      new Origin(Flavors.of(ArrayList.class), null, null, false);

  /** So many elements get a hash table of the default size, and so mostly the sender's order. */
  private static final int DEFAULT_ROOM = 11;

  private static final Codec<Object> COLLECTION = new OpaqueCodec<>(Collection.class, null, null);
  private static final Codec<Object> MAP = new OpaqueCodec<>(Map.class, null, null);
  private static final Codec<Object> ARRAY = new OpaqueCodec<>(Object[].class, null, null);

  private static final ClassValue<Boolean> NEVER_CHANGES =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Flavors.of(type) != null
              && type.getName()
                  .matches(
                      "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Empty|Singleton|Copies)).*|kotlin\\.collections\\..*|com\\.google\\.(protobuf\\.|common\\.collect\\.\\w*Immutable).*");
        }
      };

  private final @Nullable Flavor flavor;
  private final @Nullable Comparator<Object> order;

  /** The original, or its clone, where no flavor makes another like it. */
  private final @Nullable Object kept;

  private final boolean onlyKeptCanAnswer;

  /** The original, where it never changes. A new one might iterate in another order. */
  private final @Nullable Object constant;

  private Origin(
      @Nullable Flavor flavor,
      @Nullable Comparator<Object> order,
      @Nullable Object kept,
      boolean onlyKeptCanAnswer) {
    this.flavor = flavor;
    this.order = order;
    this.kept = kept;
    this.onlyKeptCanAnswer = onlyKeptCanAnswer;
    constant = null;
  }

  private Origin(Object constant, @Nullable Comparator<Object> order) {
    flavor = Flavors.of(constant.getClass());
    this.order = order;
    kept = null;
    onlyKeptCanAnswer = false;
    this.constant = constant;
  }

  /** Takes the declared class of the container's elements or keys. */
  public static Origin of(Object container, Class<?> keyType) {
    return container.getClass() == ArrayList.class ? ARRAY_LIST : find(container, keyType);
  }

  @SuppressWarnings("unchecked") // The comparator has compared these elements.
  private static Origin find(Object container, Class<?> keyType) {
    Origin recorded = ofSnapshot(container);
    if (recorded != null) {
      return recorded;
    }
    Flavor plain = Flavors.ofPlain(container);
    if (plain != null) {
      return new Origin(plain, null, null, false);
    }
    Comparator<Object> order = (Comparator<Object>) Orders.of(container);
    if (NEVER_CHANGES.get(container.getClass())) {
      return new Origin(container, order);
    }
    Object inside = Wrappers.inside(container);
    if (inside != container) {
      Origin wrapped = find(inside, keyType);
      if (wrapped.hasOwnAnswers()) {
        return wrapped;
      }
    } else if (hidesLookups(container)) {
      return new Origin(null, null, container, true);
    }
    Flavor own = Flavors.ofObject(container);
    if (own != null) {
      return own.needsEnum() && !keyType.isEnum() ? UNKNOWN : new Origin(own, order, null, false);
    }
    Flavor like = Unknown.like(container.getClass());
    Object kept = Unknown.cloneOrShare(container);
    return like == null
        ? new Origin(Unknown.asLastResort(container.getClass()), null, kept, true)
        : new Origin(Flavors.inItsOrder(like, container), order, kept, false);
  }

  /** Whether this is a view of a table with look-ups of its own, which no copy could imitate. */
  static boolean hidesLookups(Object container) {
    for (Object table : Wrappers.behind(container)) {
      Origin origin = find(table, Object.class);
      if (origin.onlyKeptCanAnswer || origin.order != null || origin.isInAccessOrder()) {
        return true;
      }
    }
    return false;
  }

  /** Null if this is no snapshot. */
  public static @Nullable Origin ofSnapshot(Object container) {
    Snapshots.Origin origin;
    if (container instanceof SnapshotList<?> list) {
      origin = list.origin;
    } else if (container instanceof SnapshotMap<?, ?> map) {
      origin = map.origin;
    } else if (container instanceof SnapshotSet<?> set) {
      origin = set.origin;
    } else {
      return null;
    }
    return origin == null ? UNKNOWN : (Origin) origin;
  }

  /** The snapshot that this container is or wraps. Null if there is none. */
  public static @Nullable Object snapshotIn(Object container) {
    Object inside = ofSnapshot(container) != null ? container : Wrappers.inside(container);
    return ofSnapshot(inside) != null ? inside : null;
  }

  /** Whether nothing can be changed through this container. */
  public static boolean isReadOnly(Object container) {
    return ofSnapshot(container) != null
        || NEVER_CHANGES.get(container.getClass())
        || container.getClass().getName().startsWith("java.util.Collections$Unmodifiable");
  }

  /** What must be written for a snapshot or a wrapper to keep its answers, or else that itself. */
  static Object answering(Kryo kryo, Object container) {
    Object inside = Wrappers.inside(container);
    boolean isSnapshot = ofSnapshot(inside) != null;
    if (inside == container && !isSnapshot) {
      return container;
    }
    Origin origin = find(inside, Object.class);
    if (!origin.hasOwnAnswers() || (origin.onlyKeptCanAnswer && !origin.isKeptForKryo(kryo))) {
      return container;
    }
    return isSnapshot
        ? Objects.requireNonNullElse(origin.withOwnAnswers(inside), container)
        : inside;
  }

  /** Of a set or a map whose keys have become equal, so that no copy could hold them all. */
  public Origin sharing(Object container) {
    return onlyKeptCanAnswer ? this : new Origin(flavor, order, container, true);
  }

  /** Whether anything that is known of the original depends on its very elements or keys. */
  public boolean dependsOnKeys() {
    return kept != null || isSorted();
  }

  private boolean hasOwnAnswers() {
    return onlyKeptCanAnswer || (flavor != null && flavor.hasOwnAnswers());
  }

  /** The object that must be asked in place of any copy, or null. */
  public @Nullable Object asked() {
    return onlyKeptCanAnswer ? kept : null;
  }

  /** An empty set that finds its elements as the original does. */
  public Set<@Nullable Object> newSet(int count) {
    return isSorted() ? new TreeSet<>(order) : new LinkedHashSet<>(Flavors.capacity(count));
  }

  /** An empty map that finds its keys as the original does. */
  public Map<@Nullable Object, @Nullable Object> newMap(int count) {
    return isSorted()
        ? new TreeMap<>(order)
        : new LinkedHashMap<>(Flavors.capacity(count), 0.75f, isInAccessOrder());
  }

  public boolean isSorted() {
    return flavor != null && flavor.isSorted();
  }

  public boolean isInAccessOrder() {
    return flavor != null && flavor.id() == Flavor.ACCESS_ORDER;
  }

  @Override
  public @Nullable Object withOwnAnswers(Object snapshot) {
    if (onlyKeptCanAnswer || !hasOwnAnswers()) {
      return asked();
    }
    return holding(Contents.flatten(snapshot), Object.class);
  }

  /** Null if no class is known, or if a damaged frame has named one that cannot hold these. */
  private @Nullable Object holding(@Nullable Object[] parts, Class<?> keyType) {
    try {
      return flavor == null ? null : flavor.holding(parts, DEFAULT_ROOM, order, keyType);
    } catch (NullPointerException | ClassCastException | IllegalArgumentException refused) {
      return null;
    }
  }

  /** An object like the one that was sent, if only the original could make one. Otherwise null. */
  public @Nullable Object cloneOfKept() {
    return kept == null ? null : Unknown.cloneOrShare(kept);
  }

  /**
   * A container of the class that was sent, with these elements, or keys and values in turn. Null
   * for {@link #UNKNOWN}.
   */
  public @Nullable Object asSent(@Nullable Object[] parts, Class<?> keyType) {
    // FieldTypes could not register any other class, such as that of a sublist of List.of.
    if (constant != null
        && KnownClasses.include(constant.getClass())
        && Contents.areSame(Contents.flatten(constant), parts)) {
      return constant;
    }
    return holding(parts, keyType);
  }

  /** Whether Kryo must write the container that was sent, in place of this snapshot's content. */
  public boolean isForKryo(Kryo kryo, Codec<?> type, Object snapshot) {
    return kept != null
        ? isKeptForKryo(kryo)
        : flavor != null && Handover.of(kryo).takesWhole(flavor.type(), type, snapshot);
  }

  private boolean isKeptForKryo(Kryo kryo) {
    return kept != null
        && (flavor == null
            || (Flavors.of(kept.getClass()) == null && Unknown.isKnownTo(kryo, kept)));
  }

  /** Writes what stands before the count. */
  public void writeMark(WireWriter out) {
    // Storm's state finds a key by its bytes, so there equal values must have the same ones.
    boolean isForState = out.kryo().getClass() == Kryo.class && !Header.isWorkers(out.kryo());
    if (hasOwnAnswers() || !isForState) {
      out.writeMark(flavor == null ? Flavor.DECLARED : flavor.id());
      if (isSorted()) {
        Orders.write(out, order);
      }
    }
  }

  /** Writes a mark, and then Kryo's bytes for a collection, a map or an array. */
  public static void writeByKryo(WireWriter out, Object whole) {
    out.writeMark(Flavor.KRYO);
    Unknown.write(out, byKryo(whole.getClass()), whole);
  }

  public static Object readByKryo(WireReader in, Class<?> declared) {
    return byKryo(declared).read(in);
  }

  private static Codec<Object> byKryo(Class<?> type) {
    return type.isArray() ? ARRAY : Map.class.isAssignableFrom(type) ? MAP : COLLECTION;
  }

  /** Whether only Kryo can write a snapshot of an object of this class. */
  public static boolean needsKryo(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers())
        && Flavors.of(type) == null
        && Unknown.like(type) == null
        && Unknown.asLastResort(type) == null;
  }

  /** Whether Kryo's bytes follow this mark, in place of a count and the content. */
  public static boolean isLeftToKryo(int mark) {
    return mark == Flavor.KRYO;
  }

  /** Reads what follows any other mark. A class that this reader lacks is only forgotten. */
  public static Origin read(WireReader in, int mark, Class<?> declared, Class<?> keyType) {
    Comparator<Object> order = mark >= Flavor.SORTED ? Orders.read(in) : null;
    Flavor flavor = Flavors.numbered(mark);
    boolean fits =
        flavor != null
            && declared.isAssignableFrom(flavor.type())
            && (!flavor.needsEnum() || keyType.isEnum());
    return fits ? new Origin(flavor, order, null, false) : UNKNOWN;
  }
}
