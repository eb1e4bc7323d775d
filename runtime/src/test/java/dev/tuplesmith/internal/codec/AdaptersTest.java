package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Currency;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;

class AdaptersTest {
  private final Frames frames = new Frames();

  static final class Money {
    final long cents;

    Money(long cents) {
      this.cents = cents;
    }
  }

  static final class MoneyAdapter implements TypeAdapter<Money, Long> {
    @Override
    public Long toWire(Money money) {
      if (money.cents == 13) {
        throw new IllegalStateException("unlucky to send");
      }
      return money.cents == 0 ? null : money.cents;
    }

    @Override
    public Money fromWire(Long cents) {
      if (cents == 14) {
        throw new IllegalStateException("unlucky to read", new IOException());
      }
      return new Money(cents);
    }
  }

  @Adapters(MoneyAdapter.class)
  @StreamSchema
  record Sale(Money price, Map<String, List<Money>> fees) {}

  @StreamSchema
  interface Link {
    URL url();

    List<URL> others();
  }

  private Sale send(long price, long fee) {
    Sale sale = new Sale(new Money(price), Map.of("card", List.of(new Money(fee))));
    return (Sale) frames.read(frames.write(AdaptersTest_SaleTuple.values(sale)));
  }

  @Test
  void theDescriptorSeesOnlyTheWireTypeAndBoltsOnlyTheValue() {
    Sale arrived = send(5, 6);

    assertThat(arrived.fees().get("card").get(0).cents).isEqualTo(6);
    assertThat(AdaptersTest_SaleTuple.values(arrived).get(0)).isSameAs(arrived.price());
    assertThat(Frames.descriptorOf(AdaptersTest_SaleTuple.SCHEMA).toString())
        .startsWith("tuplesmith 1")
        .contains("\"price\" long", "map<String,list<long>>");
  }

  @Test
  void anAdaptersFailureNamesTheField() {
    assertThatThrownBy(() -> send(1, 13))
        .hasMessageContainingAll("Sale.fees[card][0]: the adapter of Money", "unlucky to send");
    assertThatThrownBy(() -> send(0, 1))
        .hasMessage("Sale.price: the adapter of Money returned null");
    assertThatThrownBy(() -> send(14, 1))
        .isInstanceOf(WireFormatException.class)
        .hasNoCause()
        .hasMessageContainingAll("in field 'price'", "unlucky to read");
  }

  @Test
  void eachBuiltInTypeComesBackEqual() throws IOException {
    Timestamp beforeTheEpoch = new Timestamp(-1500);
    beforeTheEpoch.setNanos(123_456_789);
    byte[] mapped = HexFormat.of().parseHex("00000000000000000000ffff7f000001");
    Map<Object, Class<?>> values =
        Map.ofEntries(
            Map.entry(URI.create("http://a.invalid/%20?q#f"), URI.class),
            Map.entry(InetAddress.getByAddress(new byte[] {127, 0, 0, -1}), InetAddress.class),
            Map.entry(Inet6Address.getByAddress(null, mapped, 3), Inet6Address.class),
            Map.entry(ByteBuffer.wrap(new byte[] {1, 2, 3}).position(1), ByteBuffer.class),
            Map.entry(new java.sql.Date(7), java.sql.Date.class),
            Map.entry(new Time(8), Time.class),
            Map.entry(beforeTheEpoch, Timestamp.class),
            Map.entry(TimeZone.getTimeZone("Europe/Oslo"), TimeZone.class),
            Map.entry(StandardCharsets.UTF_16LE, Charset.class),
            Map.entry(Locale.CANADA_FRENCH, Locale.class),
            Map.entry(Currency.getInstance("NOK"), Currency.class),
            Map.entry(OptionalInt.empty(), OptionalInt.class),
            Map.entry(OptionalLong.of(1), OptionalLong.class),
            Map.entry(OptionalDouble.of(Double.NaN), OptionalDouble.class));

    values.forEach(
        (value, type) ->
            assertThat((Object) frames.send(Codecs.builtIn(type), value))
                .isEqualTo(value)
                .hasSameClassAs(value));
    assertThat(frames.send(Codecs.builtIn(AtomicLong.class), new AtomicLong(4))).hasValue(4);
  }

  @Test
  void anAddressKeepsAKnownNameAndNoOtherTextIsLookedUp() throws IOException {
    Codec<InetAddress> codec = Codecs.builtIn(InetAddress.class);
    InetAddress named = InetAddress.getByAddress("a.invalid", new byte[] {127, 0, 0, 1});

    assertThat(frames.send(codec, named)).hasToString("a.invalid/127.0.0.1");
    assertThat(codec.hash(named))
        .isEqualTo(codec.hash(InetAddress.getByAddress(named.getAddress())));
    assertThatThrownBy(() -> codec.read(frames.open(frames.encode(Frames.STRING, "localhost"))))
        .hasMessageContaining("not an IP address");
  }

  @Test
  void equalUrisAreOneKeyThoughEachKeepsItsText() {
    Codec<URI> codec = Codecs.builtIn(URI.class);
    URI lower = URI.create("http://a.invalid/%2f");
    URI upper = URI.create("HTTP://A.invalid/%2F");

    assertThat(frames.send(codec, upper)).hasToString("HTTP://A.invalid/%2F");
    assertThat(codec.equal(lower, upper)).isTrue();
    assertThat(codec.hash(upper)).isEqualTo(codec.hash(lower)).isEqualTo(lower.hashCode());
  }

  @Test
  void aSocketAddressStaysResolvedOrNotAndNoTextIsLookedUp() throws IOException {
    Codec<InetSocketAddress> codec = Codecs.builtIn(InetSocketAddress.class);
    InetSocketAddress unresolved = InetSocketAddress.createUnresolved("localhost", 80);
    InetSocketAddress v6 = new InetSocketAddress(InetAddress.getByAddress("a", new byte[16]), 0);

    assertThat(frames.send(codec, unresolved)).isEqualTo(unresolved);
    assertThat(frames.send(codec, v6)).isEqualTo(v6).hasToString(v6.toString());
    assertThat(codec.hash(unresolved))
        .isEqualTo(codec.hash(InetSocketAddress.createUnresolved("LocalHost", 80)));
    assertThatThrownBy(() -> codec.read(frames.open(frames.encode(Frames.STRING, "localhost:80"))))
        .hasMessageContaining("not an IP address");
  }

  @Test
  void aTimeZoneThatItsIdDoesNotStandForIsRefused() {
    Codec<TimeZone> codec = Codecs.builtIn(TimeZone.class);

    assertThatThrownBy(() -> frames.encode(codec, new SimpleTimeZone(5, "UTC")))
        .hasMessageContaining("the time zone UTC has rules of its own");
    assertThatThrownBy(() -> codec.read(frames.open(frames.encode(Frames.STRING, "Mars/Gale"))))
        .hasMessageContaining("no time zone has the id Mars/Gale");
  }

  @Test
  void anAdderKeepsItsSum() {
    LongAdder adder = new LongAdder();
    adder.add(-7);

    assertThat(frames.send(Codecs.builtIn(LongAdder.class), adder).sum()).isEqualTo(-7);
  }

  @Test
  void aUrlIsNeverAskedForItsHostsAddress() throws IOException {
    URLStreamHandler noLookUp =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) {
            throw new AssertionError("connected");
          }

          @Override
          protected synchronized InetAddress getHostAddress(URL url) {
            throw new AssertionError("looked up");
          }
        };
    Link[] links = new Link[2];
    for (int i = 0; i < links.length; i++) {
      URL url = new URL(null, "http://127.0.0.1/a", noLookUp);
      links[i] = AdaptersTest_LinkTuple.of(url, List.of(url));
    }

    assertThat(links[0]).isEqualTo(links[1]).hasSameHashCodeAs(links[1]);
    assertThat(
            AdaptersTest_LinkTuple.values(links[0]).equals(AdaptersTest_LinkTuple.values(links[1])))
        .isTrue();
    assertThat(AdaptersTest_LinkTuple.values(links[0]).hashCode())
        .isEqualTo(AdaptersTest_LinkTuple.values(links[1]).hashCode());
    assertThat(((Link) frames.read(frames.write(AdaptersTest_LinkTuple.values(links[0])))).url())
        .hasToString("http://127.0.0.1/a");
  }
}
