package program;

import dev.tuplesmith.fixtures.Orders;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.UUID;

/** A value for each tag of an open type. */
public final class OpenValues {
  /** It is no schema, so it is left to Kryo. */
  public static final class Unmarked extends Plain.Parent implements Serializable {
    private static final long serialVersionUID = 1;

    String note = "unmarked";
  }

  public enum Mood {
    CALM,
    WILD
  }

  private Object[] scalars;
  private Object[] times;
  private Object[] arrays;
  private Object[] builtIns;
  private Object[] schemas;
  private Object leftToKryo;
  private Plain.Parent subclassLeftToKryo;
  private Date subclassOfDate;

  static OpenValues sample() {
    LocalDateTime time = LocalDateTime.of(2020, 2, 29, 1, 2, 3, 4);
    ZoneOffset offset = ZoneOffset.ofHours(1);
    OpenValues open = new OpenValues();
    open.scalars =
        new Object[] {
          null,
          "s",
          1,
          2L,
          3.5,
          true,
          4.5f,
          (short) 5,
          (byte) 6,
          'c',
          new BigDecimal("1.50"),
          BigInteger.TWO,
          new UUID(7, 8),
          new Date(9)
        };
    open.times =
        new Object[] {
          time.toInstant(offset),
          Duration.ofMillis(-1500),
          Period.of(1, 2, 3),
          Year.of(4),
          YearMonth.of(5, 6),
          MonthDay.of(7, 8),
          time.toLocalDate(),
          time.toLocalTime(),
          time,
          offset,
          time.toLocalTime().atOffset(offset),
          time.atOffset(offset),
          time.atZone(ZoneId.of("Europe/Paris")),
          ZoneId.of("Asia/Tokyo")
        };
    open.arrays =
        new Object[] {
          new byte[] {1},
          new boolean[] {true},
          new short[] {2},
          new char[] {'d'},
          new int[] {3},
          new long[] {4},
          new float[] {5},
          new double[] {6},
          new String[] {"t", null},
          new Object[] {7, "u"}
        };
    BuiltIns from = BuiltIns.sample();
    open.builtIns =
        new Object[] {
          from.sqlDate,
          from.sqlTime,
          from.timestamp,
          from.uri,
          from.url,
          from.address4,
          from.address6,
          from.buffer
        };
    open.schemas = new Object[] {Plain.child(), new Kinds.Reroute("south"), Orders.paid()};
    open.leftToKryo = Mood.WILD;
    open.subclassLeftToKryo = new Unmarked();
    open.subclassOfDate = from.timestamp;
    return open;
  }
}
