package program;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.BitSet;
import java.util.Currency;
import java.util.Locale;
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

/** Each of the JDK's built-in types. No host is looked up. */
public final class BuiltIns {
  URI uri;
  URL url;
  InetAddress named;
  Inet4Address address4;
  Inet6Address address6;
  InetSocketAddress unresolved;
  ByteBuffer buffer;
  java.sql.Date sqlDate;
  Time sqlTime;
  Timestamp timestamp;
  OptionalInt optionalInt;
  OptionalLong optionalLong;
  OptionalDouble optionalDouble;
  Locale locale;
  Currency currency;
  Charset charset;
  TimeZone zone;
  AtomicBoolean flag;
  AtomicInteger count;
  AtomicLong total;
  AtomicIntegerArray counts;
  AtomicLongArray totals;
  LongAdder adder;
  StringBuilder builder;
  StringBuffer textBuffer;
  BitSet bits;
  File file;

  static BuiltIns sample() {
    BuiltIns all = new BuiltIns();
    all.uri = URI.create("urn:a");
    try {
      all.url = URI.create("file:/b").toURL();
      all.address4 = (Inet4Address) InetAddress.getByName("127.0.0.2");
      all.address6 = (Inet6Address) InetAddress.getByName("::1");
      all.named = InetAddress.getByAddress("localhost", new byte[] {127, 0, 0, 1});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    all.unresolved = InetSocketAddress.createUnresolved("localhost", 80);
    all.buffer = ByteBuffer.wrap(new byte[] {7, 8, 9}, 1, 2);
    all.sqlDate = new java.sql.Date(86_400_000);
    all.sqlTime = new Time(2000);
    all.timestamp = Timestamp.from(Instant.ofEpochSecond(3, 4));
    all.optionalInt = OptionalInt.of(-1);
    all.optionalLong = OptionalLong.empty();
    all.optionalDouble = OptionalDouble.of(0.25);
    all.locale = Locale.CANADA_FRENCH;
    all.currency = Currency.getInstance("EUR");
    all.charset = StandardCharsets.UTF_16BE;
    all.zone = TimeZone.getTimeZone("Asia/Tokyo");
    all.flag = new AtomicBoolean(true);
    all.count = new AtomicInteger(5);
    all.total = new AtomicLong(6);
    all.counts = new AtomicIntegerArray(new int[] {1, -2});
    all.totals = new AtomicLongArray(new long[] {3, -4});
    all.adder = new LongAdder();
    all.adder.add(9);
    all.builder = new StringBuilder("built");
    all.textBuffer = new StringBuffer("buffered");
    all.bits = BitSet.valueOf(new long[] {0b1001, 1});
    all.file = new File("notes.txt");
    return all;
  }
}
