package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Avros;
import dev.tuplesmith.fixtures.Avros.Chain;
import dev.tuplesmith.fixtures.Avros.Changing;
import dev.tuplesmith.fixtures.Avros.Digest;
import dev.tuplesmith.fixtures.Avros.Level;
import dev.tuplesmith.fixtures.Avros.Visit;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.math.BigDecimal;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.apache.avro.util.Utf8;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@SuppressWarnings("CollectionUndefinedEquality") // Avro's maps have such keys.
class AvroTest {
  private final Frames frames = new Frames();
  private final Codec<Visit> visits = Codecs.avro(Visit.class);
  private final Codec<Chain> chains = Codecs.avro(Chain.class);

  @StreamSchema
  record Logged(Visit visit, Digest digest) {}

  private static Visit visit() {
    Visit visit = new Visit();
    visit.put("page", "/é");
    visit.put("counts", Map.of("a", 1L));
    visit.put("levels", List.of(Level.HIGH, Level.LOW));
    visit.put("digest", new Digest(new byte[] {1, 2}));
    visit.put("body", ByteBuffer.wrap(new byte[] {9, 3, 4}, 1, 2));
    visit.put("at", Instant.ofEpochMilli(5));
    visit.put("price", new BigDecimal("2.56"));
    visit.put("home", URI.create("a:b"));
    return visit;
  }

  private static Visit visitWith(String field, Object value) {
    Visit visit = visit();
    visit.put(field, value);
    return visit;
  }

  private static Chain chain(int length) {
    Chain chain = new Chain();
    chain.put(0, length == 1 ? List.of() : List.of(chain(length - 1)));
    return chain;
  }

  @Test
  void recordsCrossStormsSerializersWithNothingRegistered() {
    Logged logged = new Logged(visit(), new Digest(new byte[] {7, 8}));

    List<Object> received = new StormWire().send(AvroTest_LoggedTuple.values(logged));

    assertThat(received).containsExactly(logged.visit(), logged.digest());
  }

  @Test
  void eachBranchOfAUnionComesBackAsItsClass() {
    for (Object any : Arrays.asList(null, true, 1, 1f, 1d, "\ud800", new Utf8("é"), chain(2))) {
      assertThat(frames.send(visits, visitWith("any", any)).get("any")).isEqualTo(any);
    }
  }

  @Test
  void aMapIsReadByTheKeysThatWerePutIn() {
    for (CharSequence key : List.of("a", new Utf8("a"))) {
      Visit received = frames.send(visits, visitWith("counts", Map.of(key, 1L)));

      assertThat(((Map<?, ?>) received.get("counts")).get(key)).isEqualTo(1L);
    }
  }

  @Test
  void aMisfitNamesItsField() {
    assertThatThrownBy(() -> frames.encode(visits, visitWith("page", null)))
        .hasMessage("page: expected CharSequence, found null");
    assertThatThrownBy(() -> frames.encode(visits, visitWith("note", 5)))
        .hasMessage("note: expected [null, string], found Integer 5");
    assertThatThrownBy(() -> frames.encode(visits, visitWith("digest", new Digest(new byte[3]))))
        .hasMessageContainingAll("digest: ", "a Digest has 2 bytes, not 3");
    assertThatThrownBy(() -> frames.encode(visits, visitWith("price", new BigDecimal("0.001"))))
        .hasMessageStartingWith("price: Avro cannot write this BigDecimal");
  }

  @Test
  void theHashGoesByContentAsEqualsDoes() {
    assertThat(visits.hash(visit()))
        .isEqualTo(visits.hash(visitWith("page", new Utf8("/é"))))
        .isEqualTo(visits.hash(visitWith("note", "ignored")))
        .isNotEqualTo(visits.hash(visitWith("levels", List.of(Level.LOW, Level.HIGH))))
        .isEqualTo(1352474399); // Workers of different releases must agree on it.
  }

  private static Codec<Changing> version(String fields) {
    Changing.VERSION.set(Avros.recordSchema("Changing", fields));
    return Codecs.avro(Changing.class);
  }

  @Test
  void aRecordOfAnotherSchemaIsRefused() {
    String at = "{'name': 'at', 'type': {'type': 'long', 'logicalType': 'timestamp-millis'}}";
    String price =
        "{'name': 'price', 'type': {'type': 'bytes', 'logicalType': 'decimal', 'precision': 6, 'scale': 2}}";
    String fields = at + ',' + price;
    Codec<Changing> first = version(fields);
    Changing sent = new Changing();
    sent.put("at", Instant.ofEpochMilli(5));
    sent.put("price", new BigDecimal("2.56"));
    byte[] frame = frames.encode(first, sent);

    // The length, the schema's fingerprint, the millis, and the unscaled price as bytes.
    assertThat(frame)
        .isEqualTo(Frames.withHeader("0c000000" + "c4185806cde68aef" + "0b" + "020100"));
    Codec<Changing> documented = version(fields.replace("'at',", "'at', 'doc': 'When',"));
    assertThat(documented.read(frames.open(frame))).isEqualTo(sent);
    for (String changed :
        List.of(
            price + ',' + at,
            at,
            fields.replace("'at'", "'until'"),
            fields.replace("millis", "micros"),
            fields.replace("'scale': 2", "'scale': 3"))) {
      assertThatThrownBy(() -> version(changed).read(frames.open(frame)))
          .isInstanceOf(WireFormatException.class)
          .hasMessageContaining("Changing was written with another Avro schema");
    }
  }

  @Test
  void aNestedClassFromAnotherBuildIsRefused() {
    assertThatThrownBy(
            () ->
                version("{'name': 'a', 'type': {'type': 'record', 'name': 'Chain', 'fields': []}}"))
        .hasMessageContaining("Chain has another Avro schema than the record that holds it");
  }

  @Test
  void theSenderRefusesACycleAndTheDepthThatAReaderWould() {
    Chain cycle = new Chain();
    cycle.put(0, new ArrayList<>(List.of(cycle)));

    assertThat(frames.send(chains, chain(200))).isEqualTo(chain(200));
    for (Chain chain : List.of(chain(Limits.MAX_DEPTH + 1), cycle)) {
      assertThatThrownBy(() -> frames.encode(chains, chain))
          .isInstanceOf(InvalidValueException.class);
      assertThatThrownBy(() -> chains.hash(chain)).hasMessageContaining("cyclic");
    }
  }

  @Test
  @Tag("small-heap")
  void aLyingFrameIsRefused() {
    assertThatThrownBy(() -> readChain(out -> out.writeUnsigned(Integer.MAX_VALUE - 1)))
        .hasMessageContaining("ends early");
    byte[] ones = new byte[1_000_000];
    Arrays.fill(ones, (byte) 1);
    assertThatThrownBy(() -> readChain(out -> out.writeRaw(ones, ones.length)))
        .hasMessageContaining("nested deeper than 2500");
    assertThatThrownBy(() -> readChain(out -> out.writeRaw(new byte[2], 2)))
        .hasMessageContaining("does not end where its length says");
  }

  private void readChain(Consumer<WireWriter> content) {
    WireReader sound = frames.open(frames.encode(chains, chain(1)));
    sound.readFixedLength();
    long fingerprint = sound.readFixedLong();
    byte[] frame =
        frames.forge(
            out -> {
              int mark = out.beginLength();
              out.writeFixedLong(fingerprint);
              content.accept(out);
              out.endLength(mark);
            });
    // As the reader of a whole frame does.
    DeepStack.ifNeeded(() -> chains.read(frames.open(frame)));
  }

  @Test
  @Tag("small-heap")
  void aDamagedFrameIsReadOrRefused() {
    byte[] sound =
        frames.write(
            AvroTest_LoggedTuple.values(
                new Logged(visitWith("any", chain(3)), new Digest(new byte[2]))));
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] frame = sound.clone();
      frame[random.nextInt(Header.BYTES, frame.length)] = (byte) random.nextInt();
      try {
        assertThat(frames.read(frame)).isInstanceOf(Logged.class);
      } catch (WireFormatException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 2999);
  }

  @Test
  void jsonHasTheFieldsByNameAndAvrosOwnNumbersForLogicalTypes() {
    assertThat(((MessageCodec<?>) visits).toJson(visit()))
        .hasToString(
            "{page=/é, counts={a=1}, levels=[HIGH, LOW], digest=AQI=, body=AwQ=, at=5, price=AAABAA==, home=a:b, any=null, note=null}");
  }

  @Test
  void aDecimalThatWasGeneratedAsBytesArrivesAsBytes() {
    Avros.Bill bill = new Avros.Bill();
    bill.put("total", ByteBuffer.wrap(new byte[] {1, 0}));
    bill.put("tips", List.of(ByteBuffer.wrap(new byte[] {5})));
    Avros.Bill read = frames.send(Codecs.avro(Avros.Bill.class), bill);

    assertThat(read.get("total")).isEqualTo(bill.get("total"));
    assertThat(read.get("tips")).isEqualTo(bill.get("tips"));
  }

  @Test
  void aDecimalInAUnionArrivesAsItWasHeld() {
    Avros.Bill bill = new Avros.Bill();
    bill.put("total", ByteBuffer.allocate(1));
    bill.put("tips", List.of());
    for (Object extra : List.of(ByteBuffer.wrap(new byte[] {1, 0}), new BigDecimal("2.56"), "a")) {
      bill.put("extra", extra);

      assertThat(frames.send(Codecs.avro(Avros.Bill.class), bill).get("extra")).isEqualTo(extra);
    }
  }
}
