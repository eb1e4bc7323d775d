package dev.tuplesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** What format 3 added. Neither Joda nor the golden frame's classes are on this class path. */
@SuppressWarnings({"JavaUtilDate", "UnusedVariable", "ArrayRecordComponent"})
class DecodeHandedOverTest {
  private static final Path GOLDEN = Path.of("../runtime/src/test/resources/golden-3");

  @Test
  void aTaggedFrameShowsListedSubtypesAndJodasTimes() throws IOException {
    String json =
        Run.reading(
                Files.readAllBytes(GOLDEN.resolve("frame.hex")),
                "decode",
                "--json",
                "--show-sensitive",
                "--schemas",
                GOLDEN.resolve("descriptor.txt"))
            .result();

    assertThat(json)
        .contains(
            "'page':{'$unread':'kryo','bytes':6}",
            "'payments':[{'number':'4111'},'NOTE']",
            "'times':['DateTime -1234567890123 Asia/Tokyo',",
            "'last':'end'");
  }

  @StreamSchema
  interface Ticket {
    int id();
  }

  @StreamSchema
  interface Seat extends Ticket {
    String row();
  }

  @SuppressWarnings("serial")
  static final class Deadline extends Date {
    Deadline() {
      super(1000);
    }
  }

  @StreamSchema
  record Booking(Ticket ticket, Date due, Long[] codes, List<String> names) {}

  @Test
  void aChildSchemaIsWholeAndASubclassOfDateIsItsTime() {
    Config conf = new Config();
    conf.putAll(Utils.readDefaultConfig());
    conf.remove(Config.TOPOLOGY_KRYO_REGISTER);
    conf.registerSerialization(Deadline.class, JavaSerializer.class);
    Booking booking =
        new Booking(
            DecodeHandedOverTest_SeatTuple.of(7, "F"),
            new Deadline(),
            new Long[] {1L},
            List.of("a"));
    byte[] frame =
        new KryoValuesSerializer(conf).serialize(DecodeHandedOverTest_BookingTuple.values(booking));

    assertThat(Run.reading(frame, "decode", "--json", "--schemas", Builds.OWN).result())
        .endsWith(
            "{'ticket':{'id':7,'row':'F'},'due':'1970-01-01T00:00:01Z','codes':[1],'names':['a']}}");
  }
}
