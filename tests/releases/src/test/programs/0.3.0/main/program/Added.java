package program;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDate;

/** A field for each encoding that format 3 added. */
@StreamSchema
@Subtypes({Added.Card.class, Added.Cash.class})
public record Added(
    Page page,
    Ticket ticket,
    List<Payment> payments,
    DateTime time,
    Object day,
    List<Date> dates,
    Locale locale,
    ByteBuffer littleEndian,
    Map<String, Integer> headers,
    List<String> linked,
    String last) {
  /** Its own serializer sends the transient field. */
  @DefaultSerializer(PageSerializer.class)
  public static final class Page implements Serializable {
    private static final long serialVersionUID = 1;
    private String title;
    private transient int length;

    Page(String title) {
      this.title = title;
      length = title.length();
    }

    private Object readResolve() {
      return new Page(title);
    }
  }

  public static final class PageSerializer extends Serializer<Page> {
    @Override
    public void write(Kryo kryo, Output output, Page page) {
      output.writeString(page.title);
    }

    @Override
    public Page read(Kryo kryo, Input input, Class<? extends Page> type) {
      return new Page(input.readString());
    }
  }

  /** A subclass of Date, which is left to Kryo. */
  public static final class Day extends Date {
    private static final long serialVersionUID = 1;

    public Day(long millis) {
      super(millis);
    }
  }

  @StreamSchema
  public interface Ticket {
    int id();
  }

  @StreamSchema
  public interface Seat extends Ticket {
    String row();
  }

  public interface Payment {}

  public record Card(String number) implements Payment {}

  public enum Cash implements Payment {
    COIN,
    NOTE
  }

  /** In a class, each collection keeps its own class. Only a tuple stores it so. */
  @StreamSchema
  public static final class Holder {
    private final ArrayList<Object> all =
        new ArrayList<>(
            List.of(
                List.of("a"),
                List.of("a", "b", "c"),
                Arrays.asList("a", "b"),
                Collections.singletonList("a"),
                Collections.unmodifiableList(new ArrayList<>(List.of("a"))),
                Set.of("a"),
                Collections.singleton("a"),
                Collections.unmodifiableSet(new HashSet<>(Set.of("a"))),
                Map.of("a", 1),
                Collections.singletonMap("a", 1),
                Collections.unmodifiableMap(new HashMap<>(Map.of("a", 1)))));
  }

  @SuppressWarnings("deprecation")
  static Added sample() {
    Map<String, Integer> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.putAll(Map.of("Host", 1, "accept", 2));
    return new Added(
        new Page("title"),
        Added_SeatTuple.of(7, "F"),
        List.of(new Card("4111"), Cash.NOTE),
        new DateTime(-1234567890123L, DateTimeZone.forID("Asia/Tokyo")),
        new LocalDate(2020, 2, 29),
        List.of(new java.sql.Date(1), new Time(2), new Timestamp(3), new Day(4)),
        new Locale("en_US"),
        ByteBuffer.wrap(new byte[] {1, 0}).order(ByteOrder.LITTLE_ENDIAN),
        headers,
        new LinkedList<>(List.of("a", "b")),
        "end");
  }
}
