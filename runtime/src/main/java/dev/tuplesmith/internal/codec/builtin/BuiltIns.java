package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import java.io.File;
import java.lang.reflect.Modifier;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The adapters of JDK types. */
@SuppressWarnings({"JavaUtilDate", "JdkObsolete"})
public final class BuiltIns {
  private static final Map<Class<?>, Codec<?>> BY_CLASS = new HashMap<>();

  static {
    BY_CLASS.put(URI.class, new UriCodec());
    add(URL.class, URL::toExternalForm, BuiltIns::url, String.class);
    for (Class<?> type : List.of(InetAddress.class, Inet4Address.class, Inet6Address.class)) {
      BY_CLASS.put(type, new AddressCodec(type));
    }
    BY_CLASS.put(InetSocketAddress.class, new SocketAddressCodec());
    add(File.class, File::getPath, File::new, String.class);
    add(Charset.class, Charset::name, Charset::forName, String.class);
    add(TimeZone.class, BuiltIns::zoneId, BuiltIns::zone, String.class);
    add(StringBuilder.class, StringBuilder::toString, StringBuilder::new, String.class);
    add(StringBuffer.class, StringBuffer::toString, StringBuffer::new, String.class);
    add(BitSet.class, BitSet::toByteArray, BitSet::valueOf, arrayOf(byte[].class));
    add(Locale.class, BuiltIns::languageTag, BuiltIns::locale, String.class);
    add(Currency.class, Currency::getCurrencyCode, Currency::getInstance, String.class);
    BY_CLASS.put(ByteBuffer.class, new BufferCodec(arrayOf(byte[].class)));
    add(java.sql.Date.class, java.sql.Date::getTime, java.sql.Date::new, Long.class);
    add(Time.class, Time::getTime, Time::new, Long.class);
    add(Timestamp.class, Timestamp::toInstant, Timestamp::from, Instant.class);
    addAtomics();
    addOptionalNumbers();
  }

  private BuiltIns() {}

  @SuppressWarnings("unchecked") // Each codec is filed under its own class.
  public static <T> Codec<T> of(Class<T> type) {
    Codec<?> codec = BY_CLASS.get(type);
    if (codec == null) {
      throw new IllegalArgumentException(
          type.getName() + " is not built in; is tuplesmith-runtime older than the processor?");
    }
    return (Codec<T>) codec;
  }

  public static boolean has(Class<?> type) {
    return BY_CLASS.containsKey(type);
  }

  /** An {@code Optional} that is not a schema's own field. */
  @SuppressWarnings("NullAway") // It does not see that the wire type is nullable.
  public static <T> Codec<Optional<T>> optional(Codec<T> present) {
    return new AdaptedCodec<Optional<T>>(
        Optional.class,
        value -> value.orElse(null),
        Optional::ofNullable,
        new NullableCodec<>(present));
  }

  private static void addAtomics() {
    add(AtomicBoolean.class, AtomicBoolean::get, AtomicBoolean::new, Boolean.class);
    add(AtomicInteger.class, AtomicInteger::get, AtomicInteger::new, Integer.class);
    add(AtomicLong.class, AtomicLong::get, AtomicLong::new, Long.class);
    add(LongAdder.class, LongAdder::sum, BuiltIns::adder, Long.class);
    add(
        AtomicIntegerArray.class,
        array -> IntStream.range(0, array.length()).map(array::get).toArray(),
        AtomicIntegerArray::new,
        arrayOf(int[].class));
    add(
        AtomicLongArray.class,
        array -> IntStream.range(0, array.length()).mapToLong(array::get).toArray(),
        AtomicLongArray::new,
        arrayOf(long[].class));
  }

  private static LongAdder adder(long sum) {
    LongAdder adder = new LongAdder();
    adder.add(sum);
    return adder;
  }

  @SuppressWarnings("NullAway") // As optional.
  private static void addOptionalNumbers() {
    add(
        OptionalInt.class,
        value -> value.isPresent() ? value.getAsInt() : null,
        wire -> wire == null ? OptionalInt.empty() : OptionalInt.of(wire),
        new NullableCodec<>(Scalars.of(Integer.class)));
    add(
        OptionalLong.class,
        value -> value.isPresent() ? value.getAsLong() : null,
        wire -> wire == null ? OptionalLong.empty() : OptionalLong.of(wire),
        new NullableCodec<>(Scalars.of(Long.class)));
    add(
        OptionalDouble.class,
        value -> value.isPresent() ? value.getAsDouble() : null,
        wire -> wire == null ? OptionalDouble.empty() : OptionalDouble.of(wire),
        new NullableCodec<>(Scalars.of(Double.class)));
  }

  private static URL url(String text) {
    try {
      return new URL(text);
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e.getMessage());
    }
  }

  /** A locale that has no tag, such as {@code new Locale("en_US")}, goes as its three parts. */
  private static String languageTag(Locale locale) {
    String tag = locale.toLanguageTag();
    if (!Locale.forLanguageTag(tag).equals(locale)) {
      tag =
          Stream.of(locale.getLanguage(), locale.getCountry(), locale.getVariant())
              .map(part -> URLEncoder.encode(part, StandardCharsets.UTF_8))
              .collect(Collectors.joining("/"));
      if (!locale(tag).equals(locale)) {
        throw new IllegalArgumentException("no text stands for the locale " + locale);
      }
    }
    return tag;
  }

  @SuppressWarnings("deprecation") // JDK 17 has only the constructor.
  private static Locale locale(String text) {
    String[] parts = text.split("/", -1);
    if (parts.length != 3) {
      return Locale.forLanguageTag(text);
    }
    Arrays.setAll(parts, i -> URLDecoder.decode(parts[i], StandardCharsets.UTF_8));
    return new Locale(parts[0], parts[1], parts[2]);
  }

  private static String zoneId(TimeZone zone) {
    if (!zone(zone.getID()).hasSameRules(zone)) {
      throw new IllegalArgumentException("the time zone " + zone.getID() + " has rules of its own");
    }
    return zone.getID();
  }

  /** The JDK answers an unknown id with GMT. */
  private static TimeZone zone(String id) {
    TimeZone zone = TimeZone.getTimeZone(id);
    if (!zone.getID().equals(id)) {
      throw new IllegalArgumentException("no time zone has the id " + id);
    }
    return zone;
  }

  /** Leaves the buffer's position where it is. */
  public static byte[] remaining(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(buffer.position(), bytes);
    return bytes;
  }

  @SuppressWarnings("unchecked") // It holds only arrays of the class that it was given.
  private static <A> Codec<A> arrayOf(Class<A> type) {
    return (Codec<A>) new PrimitiveArrayCodec(type);
  }

  private static <T, W> void add(
      Class<T> type, Function<T, W> toWire, Function<W, T> fromWire, Class<W> scalar) {
    add(type, toWire, fromWire, Scalars.of(scalar));
  }

  private static <T, W extends @Nullable Object> void add(
      Class<T> type, Function<T, W> toWire, Function<W, T> fromWire, Codec<W> wire) {
    boolean hasOwnSubclasses = Modifier.isAbstract(type.getModifiers());
    Function<T, W> unsliced =
        value -> {
          if (!hasOwnSubclasses && value.getClass() != type) {
            throw new IllegalArgumentException(value.getClass() + " holds more than would arrive");
          }
          return toWire.apply(value);
        };
    BY_CLASS.put(type, new AdaptedCodec<>(type, unsliced, fromWire, wire));
  }
}
