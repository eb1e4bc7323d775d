package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Format version 3. If a test here fails, change the code and not the files. */
class GoldenHandoverTest {
  private static final Path FOLDER = Path.of("src/test/resources/golden-3");

  private final Frames frames = new Frames();

  GoldenHandoverTest() {
    frames.kryo.register(Handed.Page.class, new Handed.PageSerializer());
  }

  @Test
  void theProcessorStillWritesTheDescriptor() throws IOException {
    assertThat(Frames.descriptorOf(HandedTuple.SCHEMA).toString())
        .startsWith("tuplesmith 3")
        .isEqualTo(Files.readString(FOLDER.resolve("descriptor.txt")));
  }

  @Test
  void theFrameIsReadAndWrittenAlike() throws IOException {
    Handed read = (Handed) frames.read(frame());

    assertThat(read).isEqualTo(Handed.golden());
    assertThat(read.dates())
        .extracting(Object::getClass)
        .isEqualTo(Handed.golden().dates().stream().map(Object::getClass).toList());
    assertThat(frames.write(HandedTuple.values(Handed.golden()))).isEqualTo(frame());
  }

  @Test
  void aLaterVersionSkipsEveryOtherFieldOfItWithNothingRegistered() throws IOException {
    Descriptor recorded = Descriptor.parse(Files.readString(FOLDER.resolve("descriptor.txt")));
    var reader = new FrameReader<>(recorded, FuzzTargets_LastTuple.SCHEMA.codec(), true);

    assertThat(new Frames().read(reader, frame()).last()).isEqualTo("end");
  }

  @Test
  void aDamagedFrameIsReadOrRefusedAsSuch() throws IOException {
    byte[] whole = frame();
    Random random = new Random(1);
    for (int at = 1; at < whole.length; at++) {
      byte[] cut = Arrays.copyOf(whole, at);
      assertThatThrownBy(() -> frames.read(cut)).isInstanceOf(WireFormatException.class);
      byte[] changed = whole.clone();
      changed[at] = (byte) random.nextInt();
      try {
        assertThat(frames.read(changed)).isInstanceOf(Handed.class);
      } catch (WireFormatException refused) {
        assertThat(refused).hasMessageMatching("(?s).+");
      }
    }
  }

  @StreamSchema
  record Held(Object it) {}

  @Test
  @SuppressWarnings("ArraysAsListWithZeroOrOneArgument") // Its class is the point.
  void theJdksHiddenClassesKeepTheirFlavors() {
    List<Object> inOrder =
        List.of(
            List.of(1),
            List.of(1, 2, 3),
            Arrays.asList(1),
            Collections.singletonList(1),
            Collections.unmodifiableList(new ArrayList<>()),
            Set.of(1),
            Collections.emptySet(),
            Collections.unmodifiableSet(new HashSet<>()),
            Map.of(1, 2),
            Collections.singletonMap(1, 2),
            Collections.unmodifiableMap(new HashMap<>()));
    StormWire wire = new StormWire();
    int flavor = 52;
    for (Object sent : inOrder) {
      byte[] frame = wire.write(GoldenHandoverTest_HeldTuple.values(new Held(sent)));

      // The header and the tag stand before it.
      assertThat(frame[6]).isEqualTo((byte) flavor++);
      assertThat(wire.read(frame).get(0)).isEqualTo(sent).hasSameClassAs(sent);
    }
  }

  @StreamSchema
  record Counts(Map<String, @Nullable Integer> counts) {}

  @Test
  void aMarkOfAClassThatCannotHoldTheContentIsForgotten() {
    StormWire wire = new StormWire();
    Function<Map<String, Integer>, byte[]> frameOf =
        map -> wire.write(GoldenHandoverTest_CountsTuple.values(new Counts(map)));
    byte[] ofStrict = frameOf.apply(new ConcurrentHashMap<>(Map.of("a", 1)));
    int mark = Arrays.mismatch(ofStrict, frameOf.apply(new HashMap<>(Map.of("a", 1))));
    Map<String, Integer> withNull = new HashMap<>(Collections.singletonMap("a", null));
    byte[] damaged = frameOf.apply(withNull);
    damaged[mark] = ofStrict[mark];

    assertThat(wire.read(damaged).get(0)).isEqualTo(withNull).isNotInstanceOf(HashMap.class);
  }

  private static byte[] frame() throws IOException {
    return HexFormat.of()
        .parseHex(Files.readString(FOLDER.resolve("frame.hex")).replaceAll("\\s", ""));
  }
}
