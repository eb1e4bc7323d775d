package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings({"UnusedVariable", "SensitiveInToString"}) // Codecs read the fields.
class DecodeCommandTest {
  private static final Path GOLDEN = Path.of("../runtime/src/test/resources/golden");

  enum Size {
    SMALL,
    LARGE
  }

  @StreamSchema
  record Card(String holder, @Sensitive String number) {}

  static final class Parcel {
    final Map<String, Object> notes = new HashMap<>(Map.of("sizes", new ArrayList<>(List.of(1))));
  }

  @StreamSchema
  record Order(
      long id,
      Instant time,
      Optional<Size> size,
      List<Card> cards,
      Parcel parcel,
      Object payer,
      @Opaque String raw) {}

  private static final Card CARD = new Card("ann", "hunter2");
  private static final String CARD_JSON = "{'holder':'ann','number':{'$hidden':true}}";
  private static final byte[] FRAME = frameOf(DecodeCommandTest_CardTuple.values(CARD));
  private static final byte[] ORDER =
      frameOf(
          DecodeCommandTest_OrderTuple.values(
              new Order(
                  7,
                  Instant.EPOCH,
                  Optional.of(Size.LARGE),
                  List.of(CARD),
                  new Parcel(),
                  CARD,
                  "four")));

  @TempDir Path folder;

  private static byte[] frameOf(TypedValues<?> values) {
    return new KryoValuesSerializer(Utils.readDefaultConfig()).serialize(values);
  }

  private static Run decode(byte[] input) {
    return Run.reading(input, "decode", "--json", "--schemas", Builds.OWN);
  }

  @Test
  void printsEveryKindOfFieldAndHidesSensitiveOnesAtAnyDepth() {
    assertThat(decode(ORDER).result())
        .startsWith("{'schema':'dev.tuplesmith.cli.DecodeCommandTest.Order','version':'")
        .endsWith(
            "'value':{'id':7,'time':'1970-01-01T00:00:00Z','size':'LARGE','cards':[%1$s],'parcel':{'notes':{'sizes':[1]}},'payer':%1$s,'raw':{'$unread':'kryo','type':'java.lang.String','bytes':5}}}"
                .formatted(CARD_JSON));
    assertThat(Run.reading(FRAME, "decode", "--show-sensitive", "-s", Builds.OWN).result())
        .contains("'number': 'hunter2'");
  }

  @Test
  void aFileAsPeopleSaveItGivesTheSameResult() throws IOException {
    String hex = HexFormat.of().formatHex(ORDER);
    String expected = decode(ORDER).result();
    List<byte[]> forms =
        List.of(
            hex.getBytes(UTF_8),
            ("\uFEFF0x" + hex.toUpperCase(Locale.ROOT) + "\r\n").getBytes(UTF_8),
            (hex + "\r\n").getBytes(UTF_16),
            HexFormat.ofDelimiter(" ").formatHex(ORDER).getBytes(UTF_8),
            Base64.getMimeEncoder().encode(ORDER),
            Base64.getUrlEncoder().withoutPadding().encode(ORDER));

    for (byte[] form : forms) {
      Path file = Files.write(folder.resolve("frame"), form);
      assertThat(Run.of("decode", "--json", "-s", Builds.OWN, file).result()).isEqualTo(expected);
    }
    assertThat(decode((hex + "\n" + hex + "\n").getBytes(UTF_8)).result().lines())
        .containsExactly(expected, expected);
  }

  @Test
  void printsWhatTheFirstReleaseStoredFromItsDescriptorAlone() {
    Path descriptor = GOLDEN.resolve("descriptor.txt");
    String frame =
        Run.of(
                "decode",
                "--json",
                "--show-sensitive",
                "-s",
                descriptor,
                GOLDEN.resolve("frame.hex"))
            .result();

    assertThat(frame).contains("'schema':'golden.Everything'", "'map':{'b':[1,-2],'a':[]}");
    assertThat(
            Run.of(
                    "decode",
                    "--json",
                    "--show-sensitive",
                    "-s",
                    descriptor,
                    GOLDEN.resolve("state.hex"))
                .result())
        // The Kryo of Storm's state writes the name of an opaque value's class.
        .isEqualTo(frame.replace("Point','bytes':3}", "Point','bytes':41}"));
  }

  @Test
  void aFieldThatIsSensitiveTodayIsHiddenInAnEarlierVersion() throws IOException {
    Path today =
        Builds.compile(
            folder.resolve("today"),
            """
            @StreamSchema(name = "dev.tuplesmith.cli.DecodeCommandTest.Card")
            interface Order { @Sensitive @StreamField(aliases = "holder") String owner(); }
            """);
    Run.of("record", Builds.OWN, "--into", today).result();

    assertThat(Run.reading(FRAME, "decode", "--json", "-s", today).result())
        .endsWith("{'holder':{'$hidden':true},'number':{'$hidden':true}}}");
  }

  @Test
  void textCannotSteerTheTerminal() {
    byte[] frame =
        frameOf(DecodeCommandTest_CardTuple.values(new Card("\u001b[2J\u009b\u202e", "")));

    assertThat(decode(frame).result()).contains("'\\u001b[2J\\u009b\\u202e'");
  }

  @Test
  void badInputGetsOneLineThatNamesTheCause() throws IOException {
    byte[] unknown = FRAME.clone();
    unknown[1]++;
    Path huge = folder.resolve("huge");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(300 << 20);
    }

    decode(new byte[0]).assertRefused("standard input: it is empty");
    decode(Arrays.copyOf(FRAME, FRAME.length - 1))
        .assertRefused("in field 'number': the input ends");
    decode(unknown).assertRefused("no schema has the fingerprint");
    decode("not: stored!".getBytes(UTF_8)).assertRefused("neither hex nor whole base64");
    decode(new byte[] {(byte) 0x89, 'P', 'N', 'G'}).assertRefused("it is not a frame");
    Run.of("decode", "-s", Builds.OWN, huge).assertRefused("larger than 256 MiB");
  }

  @Test
  void noDamageEndsInAnythingButAResultOrOneLine() {
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      byte[] damaged = ORDER.clone();
      damaged[5 + random.nextInt(damaged.length - 5)] = (byte) random.nextInt();
      Run run = decode(damaged);

      assertThat(run.status()).as(run.err()).isIn(Main.SUCCESS, Main.BAD_INPUT);
      assertThat(run.err().lines()).hasSize(run.status() == Main.SUCCESS ? 0 : 1);
    }
  }
}
