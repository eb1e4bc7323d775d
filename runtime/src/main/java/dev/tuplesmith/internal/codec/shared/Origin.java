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
  /** Of a container that cannot change and whose class no code can name. It is as its snapshot. */
  public static final Origin IMMUTABLE = new Origin(null, null, null, false);

  /** Of a list that has no mark. */
  public static final Origin ARRAY_LIST =
      new Origin(Flavors.of(ArrayList.class), null, null, false);

  /** So many elements get a hash table of the default size, and so mostly the sender's order. */
  private static final int DEFAULT_ROOM = 11;

  private static final Codec<Object> COLLECTION = new OpaqueCodec<>(Collection.class, null, null);
  private static final Codec<Object> MAP = new OpaqueCodec<>(Map.class, null, null);

  private static final ClassValue<Boolean> IS_IMMUTABLE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.getName()
              .matches(
                  "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton|Copies))(?!Sorted|Navigable).*|kotlin\\.collections\\.(Empty|builders\\.).*|com\\.google\\.protobuf\\..*");
        }
      };

  private final @Nullable Flavor flavor;
  private final @Nullable Comparator<Object> order;

  /** The original, or its clone, where no flavor makes another like it. */
  private final @Nullable Object kept;

  private final boolean onlyKeptCanAnswer;

  private Origin(
      @Nullable Flavor flavor,
      @Nullable Comparator<Object> order,
      @Nullable Object kept,
      boolean onlyKeptCanAnswer) {
    this.flavor = flavor;
    this.order = order;
    this.kept = kept;
    this.onlyKeptCanAnswer = onlyKeptCanAnswer;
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
    Object inside = Wrappers.inside(container);
    if (inside != container) {
      Origin wrapped = find(inside, keyType);
      if (wrapped.hasOwnAnswers()) {
        return wrapped;
      }
    }
    if (IS_IMMUTABLE.get(container.getClass())) {
      return IMMUTABLE;
    }
    Comparator<Object> order = (Comparator<Object>) Orders.of(container);
    Flavor own = Flavors.ofObject(container);
    if (own != null) {
      return own.needsEnum() && !keyType.isEnum() ? IMMUTABLE : new Origin(own, order, null, false);
    }
    Flavor like = Unknown.like(container.getClass());
    Object kept = Unknown.cloneOrShare(container);
    return like == null
        ? new Origin(Unknown.asLastResort(container.getClass()), null, kept, true)
        : new Origin(Flavors.inItsOrder(like, container), order, kept, false);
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
    return origin == null ? IMMUTABLE : (Origin) origin;
  }

  /** Whether no code can change this container, nor name its class. */
  public static boolean isImmutable(Object container) {
    return ofSnapshot(container) != null
        || container.getClass().getName().startsWith("java.util.ImmutableCollections$");
  }

  /** The object that really answers for a snapshot or a wrapper, or else the container itself. */
  static Object answering(Object container) {
    Object inside = Wrappers.inside(container);
    Origin origin = ofSnapshot(inside);
    if (origin != null) {
      return Objects.requireNonNullElse(origin.withOwnAnswers(inside), container);
    }
    return inside != container && find(inside, Object.class).hasOwnAnswers() ? inside : container;
  }

  /** Of a set or a map whose keys have become equal, so that no copy could hold them all. */
  public Origin sharing(Object container) {
    return onlyKeptCanAnswer ? this : new Origin(flavor, order, container, true);
  }

  /** For a snapshot whose parts are copies, which the original does not hold. */
  public Origin detached() {
    return kept == null || onlyKeptCanAnswer ? this : new Origin(flavor, order, null, false);
  }

  /** Whether anything that is known of the original depends on its very elements or keys. */
  public boolean dependsOnKeys() {
    return kept != null || (flavor != null && flavor.isSorted());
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
    return flavor != null && flavor.isSorted()
        ? new TreeSet<>(order)
        : new LinkedHashSet<>(Flavors.capacity(count));
  }

  /** An empty map that finds its keys as the original does. */
  public Map<@Nullable Object, @Nullable Object> newMap(int count) {
    return flavor != null && flavor.isSorted()
        ? new TreeMap<>(order)
        : new LinkedHashMap<>(Flavors.capacity(count), 0.75f, isInAccessOrder());
  }

  public boolean isInAccessOrder() {
    return flavor != null && flavor.id() == Flavor.ACCESS_ORDER;
  }

  @Override
  public @Nullable Object withOwnAnswers(Object snapshot) {
    if (onlyKeptCanAnswer || !hasOwnAnswers()) {
      return asked();
    }
    return Objects.requireNonNull(flavor)
        .holding(Contents.flatten(snapshot), DEFAULT_ROOM, order, Object.class);
  }

  /** An object like the one that was sent, if only the original could make one. Otherwise null. */
  public @Nullable Object cloneOfKept() {
    return kept == null ? null : Unknown.cloneOrShare(kept);
  }

  /**
   * A container of the class that was sent, with these elements, or keys and values in turn. Null
   * for {@link #IMMUTABLE}.
   */
  public @Nullable Object asSent(@Nullable Object[] parts, Class<?> keyType) {
    return flavor == null ? null : flavor.holding(parts, DEFAULT_ROOM, order, keyType);
  }

  /**
   * Writes what stands before the count, and returns whether that and the content must follow.
   *
   * @param usual the origin that needs no mark
   */
  public static boolean write(WireWriter out, Object container, Origin usual) {
    // Any other was made by a record's constructor, which will make it again for the receiver.
    Origin origin = ofSnapshot(Wrappers.inside(container));
    return origin == null || origin == usual || origin.writeMark(out, container);
  }

  private boolean writeMark(WireWriter out, Object container) {
    Kryo kryo = out.kryo();
    Object whole = wholeFor(kryo, container);
    if (whole != null) {
      out.writeMark(Flavor.KRYO);
      Unknown.write(out, container instanceof Map ? MAP : COLLECTION, whole);
      return false;
    }
    // Storm's state finds a key by its bytes, so there equal values must have the same ones.
    boolean isForState =
        kryo.getClass() == Kryo.class && kryo.getRegistration(Header.KRYO_ID) == null;
    if (hasOwnAnswers() || !isForState) {
      out.writeMark(flavor == null ? Flavor.DECLARED : flavor.id());
      if (flavor != null && flavor.isSorted()) {
        Orders.write(out, order);
      }
    }
    return true;
  }

  /** What Kryo must write in place of the snapshot's content, if anything. */
  private @Nullable Object wholeFor(Kryo kryo, Object snapshot) {
    if (flavor == null) {
      return kept;
    } else if (kept != null) {
      return Flavors.of(kept.getClass()) == null && Unknown.isKnownTo(kryo, kept) ? kept : null;
    }
    return !flavor.needsEnum() && Handover.of(kryo).hasUsersSerializer(flavor.type())
        ? asSent(Contents.flatten(snapshot), Object.class)
        : null;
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

  public static Object readByKryo(WireReader in, Class<?> declared) {
    return (declared == Map.class ? MAP : COLLECTION).read(in);
  }

  /** Reads what follows any other mark. A class that this reader lacks only makes it immutable. */
  public static Origin read(WireReader in, int mark, Class<?> declared, Class<?> keyType) {
    Comparator<Object> order = mark >= Flavor.SORTED ? Orders.read(in) : null;
    Flavor flavor = Flavors.numbered(mark);
    boolean fits =
        flavor != null
            && declared.isAssignableFrom(flavor.type())
            && (!flavor.needsEnum() || keyType.isEnum());
    return fits ? new Origin(flavor, order, null, false) : IMMUTABLE;
  }
}
