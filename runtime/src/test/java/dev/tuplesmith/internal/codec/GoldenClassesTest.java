package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Format version 2. If a test here fails, change the code and not the files. */
class GoldenClassesTest {
  private static final Path FOLDER = Path.of("src/test/resources/golden-2");

  private final Frames frames = new Frames();

  @Test
  void theProcessorStillWritesTheDescriptor() throws IOException {
    assertThat(Frames.descriptorOf(EveryClassTuple.SCHEMA).toString())
        .startsWith("tuplesmith 2")
        .isEqualTo(Files.readString(FOLDER.resolve("descriptor.txt")));
  }

  @Test
  void theFrameIsReadAndWrittenAlike() throws IOException {
    EveryClass read = (EveryClass) frames.read(frame());

    assertThat(EveryClassTuple.SCHEMA.codec().equal(read, EveryClass.golden())).isTrue();
    assertThat(read.containers)
        .extracting(Object::getClass)
        .isEqualTo(Stream.of(EveryClass.golden().containers).map(Object::getClass).toList());
    assertThat(frames.write(EveryClassTuple.values(EveryClass.golden()))).isEqualTo(frame());
  }

  @Test
  void aLaterVersionSkipsEveryOtherFieldOfIt() throws IOException {
    Descriptor recorded = Descriptor.parse(Files.readString(FOLDER.resolve("descriptor.txt")));

    assertThat(
            frames
                .read(new FrameReader<>(recorded, FuzzTargets_LastTuple.SCHEMA.codec()), frame())
                .last())
        .isEqualTo("end");
  }

  @Test
  void aDescriptorOfFormatOneCannotHoldTheNewKinds() throws IOException {
    String text = Files.readString(FOLDER.resolve("descriptor.txt"));

    assertThatThrownBy(() -> Descriptor.parse(text.replace("tuplesmith 2", "tuplesmith 1")))
        .isInstanceOf(WireFormatException.class);
  }

  private static byte[] frame() throws IOException {
    return HexFormat.of()
        .parseHex(Files.readString(FOLDER.resolve("frame.hex")).replaceAll("\\s", ""));
  }
}
