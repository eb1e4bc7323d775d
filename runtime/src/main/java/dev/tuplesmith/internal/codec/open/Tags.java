package dev.tuplesmith.internal.codec.open;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.NestedSchemas;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.ArrayCodec;
import dev.tuplesmith.internal.codec.builtin.BuiltIns;
import dev.tuplesmith.internal.codec.builtin.NullableCodec;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.shared.SharedMapCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Labels;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The byte that says what an open value is. The numbers are part of the stored format. */
public final class Tags {
  public static final byte EXACT = Slot.EXACT_TAG;
  public static final byte SCHEMA = Slot.SCHEMA_TAG;
  public static final byte KRYO = 2;
  static final byte COLLECTION = 3;
  static final byte MAP = 4;
  static final byte OBJECTS = 5;
  static final byte STRING = Slot.STRING_TAG;
  static final byte INTEGER = 7;
  static final byte LONG = 8;
  static final byte DOUBLE = 9;
  static final byte BOOLEAN = 10;

  /** These are the nodes of JSON libraries. Each is followed by an open value that may be null. */
  private static final byte FIRST_NODE = 50;

  private static final byte LAST_NODE = 55;

  /** A string follows, which a reader can show or skip without Joda. */
  public static final byte JODA = 100;

  /**
   * How the values of one class are written.
   *
   * @param fingerprint of a schema, or else 0
   */
  record Route(byte tag, Codec<@Nullable Object> codec, Slot slot, int fingerprint) {
    Route(int tag, Codec<?> codec, int fingerprint) {
      this((byte) tag, codec.erased(), new Slot(codec), fingerprint);
    }
  }

  private static final List<Route> BY_TAG = new ArrayList<>();
  private static final Map<Class<?>, Route> BY_CLASS = new HashMap<>();

  static {
    Codec<@Nullable Object> anything = new NullableCodec<>(new OpenCodec(Object.class, null));
    add(new SharedCollectionCodec(Collection.class, anything));
    add(new SharedMapCodec(Map.class, anything, anything));
    add(new ArrayCodec(Object[].class, anything));
    Labels.SCALARS.stream()
        .map(Scalars::of)
        .forEach(scalar -> add(Objects.requireNonNull(scalar.ownClass()), scalar));
    Stream.of(
            byte[].class,
            boolean[].class,
            short[].class,
            char[].class,
            int[].class,
            long[].class,
            float[].class,
            double[].class)
        .forEach(type -> add(new PrimitiveArrayCodec(type)));
    add(new ArrayCodec(String[].class, new NullableCodec<>(Scalars.of(String.class))));
    Stream.of(
            java.sql.Date.class,
            Time.class,
            Timestamp.class,
            URI.class,
            URL.class,
            Inet4Address.class,
            Inet6Address.class)
        .forEach(type -> add(BuiltIns.of(type)));
    add(ByteBuffer.allocate(0).getClass(), BuiltIns.of(ByteBuffer.class));
    JsonNodes.families(anything)
        .forEach(family -> BY_TAG.add(new Route(COLLECTION + BY_TAG.size(), family, 0)));
  }

  private static final ClassValue<Optional<Route>> ROUTES =
      new ClassValue<>() {
        @Override
        protected Optional<Route> computeValue(Class<?> type) {
          return Optional.ofNullable(find(type));
        }
      };

  private Tags() {}

  /** Null for a class that is left to Kryo. */
  static @Nullable Route routeOf(Class<?> type) {
    return ROUTES.get(type).orElse(null);
  }

  /** Whether the values of this class have a tag, and are no schema and no collection. */
  public static boolean hasOwn(Class<?> type) {
    Route route = routeOf(type);
    return route != null ? route.tag() > OBJECTS : isJodas(type) && JodaTimes.has(type);
  }

  /** Whether some value of this type has a tag, and so needs no Kryo. */
  public static boolean fitAny(Class<?> declared) {
    return isJodas(declared) || BY_TAG.stream().anyMatch(route -> fits(route, declared));
  }

  /** A field may also declare one class of a family of nodes. */
  static boolean fits(Route route, Class<?> declared) {
    Class<?> type = route.codec().javaType();
    return declared.isAssignableFrom(type)
        || (isNode(route.tag()) && type.isAssignableFrom(declared));
  }

  /** The words that one of Joda's times travels as. Null for any other value. */
  public static @Nullable String jodaText(Object value) {
    return isJodas(value.getClass()) ? JodaTimes.format(value) : null;
  }

  /** Reads what {@link #jodaText} gave, for a field of this class. */
  public static Object jodaTime(String text, Class<?> declared) {
    Object time = JodaTimes.parse(text);
    if (!declared.isInstance(time)) {
      throw Misfits.expected(declared.getSimpleName(), time);
    }
    return time;
  }

  public static boolean isJodas(Class<?> type) {
    return type.getName().startsWith("org.joda.time.");
  }

  /** The type of the values of a tag from {@link #COLLECTION} on. */
  public static Codec<?> codecOf(WireReader in, int tag) {
    return route(in, tag).codec();
  }

  /** The route of a tag from {@link #COLLECTION} on. */
  static Route route(WireReader in, int tag) {
    if (tag < COLLECTION || tag - COLLECTION >= BY_TAG.size()) {
      throw in.outOfRange(tag, "the tag of an open value");
    }
    return BY_TAG.get(tag - COLLECTION);
  }

  static Stream<Codec<?>> leaves() {
    return BY_TAG.stream().filter(route -> !nests(route.tag())).map(Route::codec);
  }

  /** Whether values with this tag hold open values in turn, and so count as a level. */
  public static boolean nests(int tag) {
    return (tag >= COLLECTION && tag <= OBJECTS) || isNode(tag);
  }

  static boolean isNode(int tag) {
    return tag >= FIRST_NODE && tag <= LAST_NODE;
  }

  private static @Nullable Route find(Class<?> type) {
    if (BY_CLASS.containsKey(type)) {
      return BY_CLASS.get(type);
    } else if (Map.class.isAssignableFrom(type)) {
      return BY_CLASS.get(Map.class);
    } else if (Collection.class.isAssignableFrom(type)) {
      return BY_CLASS.get(Collection.class);
    }
    for (Route route : BY_TAG) {
      if (route.codec() instanceof JsonNodes.Family family && family.has(type)) {
        return route;
      }
    }
    NestedSchemas.Writer schema = NestedSchemas.directory().writerOf(type);
    return schema == null ? null : new Route(SCHEMA, schema.codec(), schema.fingerprint());
  }

  private static void add(Codec<?> codec) {
    add(codec.javaType(), codec);
  }

  private static void add(Class<?> type, Codec<?> codec) {
    Route route = new Route(COLLECTION + BY_TAG.size(), codec, 0);
    BY_TAG.add(route);
    BY_CLASS.put(type, route);
  }
}
