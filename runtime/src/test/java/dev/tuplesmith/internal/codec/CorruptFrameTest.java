package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.WireFormatException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What the one exception says. */
class CorruptFrameTest {
  @StreamSchema(name = "Visit")
  record Visit(ZoneId zone, Set<Integer> pages, boolean first, int seconds) {
    Visit {
      if (seconds < 0) {
        throw new IllegalArgumentException("negative time");
      }
    }
  }

  private final Frames frames = new Frames();

  @Test
  void namesTheSchemaItsVersionTheFieldAndTheByte() {
    byte[] frame = frames.write(WordCountTuple.values(WordCountTuple.of("abc", 1)));

    assertThat(faultIn(Arrays.copyOf(frame, 7)))
        .hasMessage(
            "Cannot read a frame of dev.tuplesmith.fixtures.WordCount (version %08x) in field 'word': the input ends early (needed 3, found 1), at byte 6",
            WordCountTuple.SCHEMA.fingerprint());
  }

  @Test
  void aFrameCutAnywhereNamesItsFieldsInTurn() {
    byte[] frame = frames.write(EverythingTuple.values(Everythings.golden()));
    Set<String> named = new LinkedHashSet<>();
    for (int length = 5; length < frame.length; length++) {
      String message = faultIn(Arrays.copyOf(frame, length)).getMessage();
      assertThat(message).contains("ends early");
      named.add(message.replaceAll(".* in field '(\\w+)'.*", "$1"));
    }

    assertThat(named).containsExactlyElementsOf(EverythingTuple.FIELDS.toList());
  }

  @Test
  void aHeaderThatIsCutOrUnknownSaysSo() {
    assertThat(faultIn(new byte[] {0, 1})).hasMessageContainingAll("header", "ends early");
    assertThat(faultIn(new byte[] {1, 2, 3, 4, 5})).hasMessageContaining("Not a typed frame");
    assertThat(faultIn(new byte[] {0, 1, 2, 3, 4}))
        .hasMessageStartingWith("No schema on the class path has the fingerprint 01020304");
    assertThatThrownBy(() -> new StormWire().read(new byte[0]))
        .isInstanceOf(WireFormatException.class);
  }

  @Test
  void impossibleValuesAreRefusedInTheirField() {
    assertThat(visit("Mars/Olympus", List.of(), 0, 0))
        .hasMessageContainingAll("in field 'zone'", "Mars/Olympus");
    assertThat(visit("UTC", List.of(), 2, 0))
        .hasMessageContaining("in field 'first': 2 is out of range for a flag");
    assertThat(visit("UTC", List.of(), 0, 1L << 31))
        .hasMessageContaining("in field 'seconds': 2147483648 is out of range for an int");
  }

  @Test
  void aConstructorsRefusalBlamesNoFieldAndIsNoCause() {
    // Storm swallows a failure that has an IOException among its causes.
    assertThat(visit("UTC", List.of(), 0, -1))
        .hasMessageContaining("negative time")
        .hasMessageNotContaining("in field")
        .hasNoCause();
  }

  @StreamSchema
  record Fickle(int number) {
    static final AtomicBoolean REFUSE_NEXT = new AtomicBoolean();

    Fickle {
      if (REFUSE_NEXT.getAndSet(false)) {
        throw new IllegalStateException("not now");
      }
    }
  }

  @Test
  void aRefusalThatDoesNotRecurIsStillReported() {
    byte[] frame = frames.write(CorruptFrameTest_FickleTuple.values(new Fickle(1)));

    Fickle.REFUSE_NEXT.set(true);

    assertThat(faultIn(frame)).hasMessageContainingAll("Fickle", "not now");
  }

  @Test
  void theMessageQuotesLittleOfTheFrame() {
    assertThat(visit("x".repeat(100_000), List.of(), 0, 0).getMessage()).hasSizeLessThan(500);
  }

  @Test
  void aFalseLengthAllocatesNothing() {
    List<Codec<?>> sized =
        List.of(
            Frames.STRING,
            Codecs.list(Frames.INT),
            Codecs.set(Frames.INT),
            Codecs.map(Frames.INT, Frames.INT),
            Codecs.primitiveArray(byte[].class),
            Codecs.primitiveArray(double[].class));
    // Lengths of 2^28, 2^31 - 1, 2^31 + 128, which is past the marks, and 2^35 - 1, and one that
    // never ends.
    for (String claim :
        List.of("8080808001", "ffffffff07", "8081808008", "ffffffff7f", "ff".repeat(11))) {
      for (Codec<?> codec : sized) {
        for (String first : codec == Frames.STRING ? List.of("9f", "bf", "df") : List.of("")) {
          byte[] frame = Arrays.copyOf(Frames.withHeader(first + claim), 64);
          long allocated =
              Frames.allocatedBy(
                  () ->
                      assertThatThrownBy(() -> codec.read(frames.open(frame)))
                          .isInstanceOf(WireFormatException.class));
          assertThat(allocated).isLessThan(1 << 24);
        }
      }
    }
  }

  private WireFormatException visit(String zone, List<Integer> pages, int first, long seconds) {
    Consumer<WireWriter> fields =
        out -> {
          out.writeString(zone);
          Codecs.list(Frames.INT).write(out, pages);
          out.writeByte((byte) first);
          out.writeLong(seconds);
        };
    return faultIn(frames.forge(CorruptFrameTest_VisitTuple.SCHEMA, fields));
  }

  private WireFormatException faultIn(byte[] frame) {
    return catchThrowableOfType(WireFormatException.class, () -> frames.read(frame));
  }
}
