package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.Expansion;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.LoadedType;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Labels;
import dev.tuplesmith.wire.InvalidValueException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A flavor, its order if it is sorted, a count, then the elements or entries. */
public abstract class SharedCodec extends Codec<Object> {

  /** What stands before the count of an {@code ArrayList}. */
  public static final byte ARRAY_LIST = 2;

  /** Gives the next element, key or value. */
  public interface Source {
    @Nullable Object next(int part);
  }

  private final List<Codec<?>> parts;
  private final Class<?> keyType;
  private final @Nullable Flavor declared;
  private final @Nullable Flavor usual;
  private final Codec<Object> byKryo;

  SharedCodec(Kind kind, Class<?> type, List<Codec<?>> parts) {
    super(kind, type);
    this.parts = parts;
    keyType = parts.get(0).javaType();
    // The JDK's other classes hold more than their elements, as a bounded queue does.
    declared =
        type.getName().startsWith("java.") ? null : Flavor.byConstructor(Flavor.DECLARED, type);
    usual = declared != null ? declared : Flavors.all().filter(this::fits).findFirst().orElse(null);
    byKryo = new OpaqueCodec<>(type, null, null);
  }

  abstract void writeContent(WireWriter out, Object container);

  abstract void readContent(WireReader in, Object empty, int count);

  /** Puts in as many elements, or keys and values; false if two of them were equal. */
  abstract boolean fill(Object empty, int count, Source source);

  @Override
  public boolean isShared() {
    return true;
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public String shapeName() {
    return Contents.shapeName(this);
  }

  @Override
  public final List<Codec<?>> parts() {
    return parts;
  }

  @Override
  public final String label() {
    return Labels.SHARED;
  }

  @Override
  public final boolean checksAsItWrites() {
    return true;
  }

  /** Only its elements travel, so a user's subclass must still hold nothing else. */
  @Override
  public final void verifyLoadedClass() {
    if (declared == null) {
      return;
    }
    for (Class<?> owner = javaType(); isUsers(owner); owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (LoadedType.travels(field)) {
          throw Misfits.stale(javaType(), "it gained the field " + field.getName());
        }
      }
    }
    if (!LoadedType.of(javaType()).holds(this)) {
      throw Misfits.stale(javaType(), "it is no longer a " + this);
    }
  }

  private static boolean isUsers(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader != null && !loader.equals(ClassLoader.getPlatformClassLoader());
  }

  @Override
  public final void write(WireWriter out, Object given) {
    Class<?> type = given.getClass();
    boolean isStorms = type == ArrayList.class || type == HashMap.class;
    if (!isStorms && Handover.of(out.kryo()).takesWhole(type, this, given)) {
      writeByKryo(out, given);
      return;
    }
    Flavor plain = Flavors.ofPlain(given);
    if (plain != null && fits(plain)) {
      out.writeUnsigned(plain.id());
      writeContent(out, given);
    } else {
      // A wrapper or a snapshot may hide a comparator, or a class with answers of its own.
      writeAnswering(out, type == javaType() ? given : Origin.answering(out.kryo(), given));
    }
  }

  private void writeAnswering(WireWriter out, Object container) {
    Flavor flavor = Origin.hidesLookups(container) ? null : flavorOf(container);
    if (flavor == null) {
      writeByKryo(out, container);
      return;
    }
    // A copy is there to be changed, and state finds a key by the bytes that it always had.
    boolean isUsual = flavor.isHidden() && !Header.isWorkers(out.kryo());
    out.writeUnsigned((isUsual ? usualFor(flavor) : flavor).id());
    if (flavor.isSorted()) {
      Orders.write(out, Orders.of(container));
    }
    writeContent(out, container);
  }

  private void writeByKryo(WireWriter out, Object container) {
    out.writeUnsigned(Flavor.KRYO);
    Unknown.write(out, byKryo, container);
  }

  @Override
  public final boolean leavesToKryo(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers())
        && javaType().isAssignableFrom(type)
        && fitting(Flavors.of(type)) == null
        && (type != javaType() || declared == null);
  }

  private @Nullable Flavor flavorOf(Object container) {
    Flavor flavor = fitting(Flavors.ofObject(container));
    if (flavor != null) {
      return flavor;
    }
    return container.getClass() == javaType()
            && declared != null
            && isOrderedAsNew(declared, container)
        ? declared
        : null;
  }

  private boolean isOrderedAsNew(Flavor flavor, Object container) {
    Comparator<?> order = Orders.of(container);
    if (order == null && !(container instanceof SortedMap || container instanceof SortedSet)) {
      return true;
    }
    return Objects.equals(order, Orders.of(flavor.maker().make(0, null, keyType)));
  }

  private @Nullable Flavor fitting(@Nullable Flavor flavor) {
    if (flavor == null || fits(flavor)) {
      return flavor;
    }
    return flavor.isHidden() ? fitting(usualFor(flavor)) : null;
  }

  private static Flavor usualFor(Flavor hidden) {
    return Objects.requireNonNull(Flavors.nearest(hidden.type()));
  }

  private boolean fits(Flavor flavor) {
    return javaType().isAssignableFrom(flavor.type()) && (!flavor.needsEnum() || keyType.isEnum());
  }

  @Override
  public final Object read(WireReader in) {
    int id = readFlavor(in);
    if (id == Flavor.KRYO) {
      return byKryo.read(in);
    }
    Comparator<Object> order = (id & Flavor.SORTED) != 0 ? Orders.read(in) : null;
    Flavor flavor = flavorNumbered(in, id);
    int count = in.readCount();
    Object container = flavor.maker().make(count, order, keyType);
    readContent(in, container, count);
    return flavor.finish().apply(container);
  }

  /**
   * Reads another version's container, from after its flavor or its mark. Keys that were equal as
   * they were sent merge, as they do when no version has changed.
   *
   * @param isUnchanged whether the stored type has the same keys, and the same idea of equal ones
   */
  public final Object migrate(
      WireReader in, int flavor, String place, BooleanSupplier isUnchanged, Source source) {
    int id = flavor == WireReader.NO_MARK ? Flavor.DECLARED : flavor;
    if (id == Flavor.KRYO) {
      return byKryo.read(in);
    }
    Comparator<Object> order = (id & Flavor.SORTED) != 0 ? Orders.read(in) : null;
    Flavor kept = flavorNumbered(in, id);
    boolean findsAlike = kept.id() == id || (flavor == WireReader.NO_MARK && !kept.isSorted());
    int count = in.readCount();
    Object container = kept.maker().make(count, order, keyType);
    if (!fill(container, count, source) && !(findsAlike && isUnchanged.getAsBoolean())) {
      throw in.fault(place + " holds elements or keys that are equal in this version");
    }
    return kept.finish().apply(container);
  }

  /** A new container of the declared class, or else of the usual one for the declared type. */
  public final Object make(int count, Source source) {
    return build(defaultFlavor(), null, count, source);
  }

  /** Steps over a container, with the given step over each element or entry. */
  public static void skip(WireReader in, boolean hasFlavor, Runnable skipOne) {
    if (!skipFlavor(in, hasFlavor)) {
      OpaqueCodec.skip(in);
      return;
    }
    for (int left = in.readCount(); left > 0; left--) {
      skipOne.run();
    }
  }

  /**
   * Steps over a flavor or a mark, and its order. True if a count follows, and false if Kryo's
   * bytes do.
   */
  public static boolean skipFlavor(WireReader in, boolean hasFlavor) {
    int id = readFlavor(in, hasFlavor);
    if (id >= Flavor.SORTED) {
      Orders.skip(in);
    }
    return id != Flavor.KRYO;
  }

  /** A type that has no flavor may have one as a mark. */
  public static int readFlavor(WireReader in, boolean hasFlavor) {
    return hasFlavor ? readFlavor(in) : in.readMark();
  }

  private static int readFlavor(WireReader in) {
    return in.readBelow(2 * Flavor.SORTED, "a class of collection");
  }

  /** The declared type may have changed since the frame was written, and it decides. */
  private Flavor flavorNumbered(WireReader in, int id) {
    Flavor flavor = Flavors.numbered(id);
    if (flavor == null && id != Flavor.DECLARED) {
      throw in.fault("no class on this class path is the collection numbered " + id);
    }
    return flavor != null && fits(flavor) ? flavor : defaultFlavor();
  }

  private Flavor defaultFlavor() {
    if (usual == null) {
      throw Misfits.of("only Kryo can make a " + this);
    }
    return usual;
  }

  private Object build(
      Flavor flavor, @Nullable Comparator<Object> order, int count, Source source) {
    Object container = flavor.maker().make(count, order, keyType);
    if (!fill(container, count, source)) {
      throw Misfits.of("two elements or keys are equal, so one would be lost");
    }
    return flavor.finish().apply(container);
  }

  /** The container itself, unless a number or an enum's name in it had to be converted. */
  @Override
  public final Object accept(@Nullable Object value, int depth) {
    if (value == null || !javaType().isInstance(value)) {
      throw Misfits.expected(this, value);
    }
    if (parts.stream().allMatch(SharedCodec::takesAnything)) {
      return value;
    }
    int inner =
        Expansion.branch(
            depth, value instanceof Map<?, ?> map ? map.size() : ((Collection<?>) value).size());
    return withConvertedParts(value, inner);
  }

  private static boolean takesAnything(Codec<?> type) {
    return type.isNullable() && type.javaType() == Object.class;
  }

  /** A record in a shared container is left as it is; its snapshot is only a check. */
  private static @Nullable Object converted(Codec<?> type, @Nullable Object part, int depth) {
    Object accepted = type.accept(part, depth);
    return part instanceof Record ? part : accepted;
  }

  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // It compared these elements before.
  private Object withConvertedParts(Object container, int depth) {
    @Nullable Object[] flat = Contents.flatten(container);
    boolean changed = false;
    for (int i = 0; i < flat.length; i++) {
      Object part = flat[i];
      try {
        flat[i] = converted(parts.get(i % parts.size()), part, depth);
      } catch (InvalidValueException e) {
        Object key = parts.size() == 2 ? flat[i - i % 2] : null;
        throw e.within("[" + (key instanceof String name ? name : i / parts.size()) + "]");
      }
      changed |= flat[i] != part;
    }
    if (!changed) {
      return container;
    }
    Iterator<@Nullable Object> next = Arrays.asList(flat).iterator();
    return build(
        Objects.requireNonNullElseGet(flavorOf(container), this::defaultFlavor),
        (Comparator<Object>) Orders.of(container),
        flat.length / parts.size(),
        part -> next.next());
  }

  @Override
  public final String toString() {
    return javaType().getSimpleName()
        + parts.stream().map(Codec::toString).collect(Collectors.joining(", ", "<", ">"));
  }
}
