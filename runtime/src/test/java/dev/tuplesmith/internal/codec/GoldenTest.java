package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.Parcel;
import dev.tuplesmith.fixtures.ParcelTuple;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/**
 * Format version 1, as users have it stored. If a test here fails, change the code: these files are
 * never written again.
 */
class GoldenTest {
  private static final Path FOLDER = Path.of("src/test/resources/golden");

  private final Frames frames = new Frames();
  private final Everything value = Everythings.golden();
  private final List<Object> repacked =
      List.of(WordTuple.values(WordTuple.of("a")), Map.of("k", List.of(Set.of(1))));

  @Test
  void theProcessorStillWritesTheDescriptor() throws IOException {
    assertThat(Frames.descriptorOf(EverythingTuple.SCHEMA).toString())
        .isEqualTo(textOf("descriptor.txt"));
  }

  @Test
  void theFrameIsReadAndWrittenAlike() throws IOException {
    assertThat(frames.read(bytesOf("frame.hex"))).isEqualTo(value);
    assertThat(frames.write(EverythingTuple.values(value))).isEqualTo(bytesOf("frame.hex"));
  }

  @Test
  void aLaterVersionSkipsEveryOtherFieldOfIt() throws IOException {
    Descriptor recorded = Descriptor.parse(textOf("descriptor.txt"));

    FuzzTargets.Later later =
        frames.read(
            new FrameReader<>(recorded, FuzzTargets_LaterTuple.SCHEMA.codec()),
            bytesOf("frame.hex"));

    assertThat(later.list()).containsExactly(BigDecimal.valueOf(1L << 40), null);
    assertThat(later.map()).isEqualTo(Map.of("b", List.of(1.0, -2.0), "a", List.of()));
    assertThat(later.struct()).isEqualTo(value.struct());
    assertThat(later.last()).isEqualTo("end");
  }

  @Test
  void keyValueStateOpens() throws IOException {
    DefaultStateSerializer<List<?>> state = new DefaultStateSerializer<>();

    assertThat(EverythingTuple.SCHEMA.from(state.deserialize(bytesOf("state.hex"))))
        .isEqualTo(value);
    assertThat(state.deserialize(bytesOf("state-repacked.hex"))).isEqualTo(repacked);
  }

  @Test
  void anUntypedTupleWithOurKryoIdsOpens() throws IOException {
    assertThat(new StormWire().read(bytesOf("tuple-repacked.hex"))).isEqualTo(repacked);
  }

  @Test
  void fieldValuesWithTheHashesOfTheirShapesOpen() throws IOException {
    Config conf = new Config();
    FieldTypes.register(conf, ParcelTuple.SCHEMA);

    assertThat(new StormWire(conf).read(bytesOf("fields-repacked.hex")).toArray())
        .isEqualTo(ParcelTuple.values(Parcel.sample()).toArray());
  }

  @Test
  void theJavaSerializedFormsOpen() throws IOException {
    assertThat(Utils.javaDeserialize(bytesOf("serialized-values.hex"), TypedValues.class).value())
        .isEqualTo(value);
    assertThat(Utils.javaDeserialize(bytesOf("serialized-repacked.hex"), Object.class))
        .isEqualTo(List.of(WordTuple.of("a"), repacked.get(1)));
  }

  private static String textOf(String file) throws IOException {
    return Files.readString(FOLDER.resolve(file));
  }

  private static byte[] bytesOf(String file) throws IOException {
    return HexFormat.of().parseHex(textOf(file).replaceAll("\\s", ""));
  }
}
