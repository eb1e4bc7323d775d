package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Date;
import java.util.List;

/** A {@code Date}, which may be one of JDBC's. Zero in its longest form announces such a one. */
@SuppressWarnings("JavaUtilDate")
public final class Dates {
  /** In the order of their numbers, which are part of the stored format. */
  public static final List<Class<?>> SUBCLASSES =
      List.of(java.sql.Date.class, Time.class, Timestamp.class);

  private Dates() {}

  /** Whether a {@code Date} field carries objects of this class. */
  public static boolean fits(Class<?> type) {
    return type == Date.class || SUBCLASSES.contains(type);
  }

  static void write(WireWriter out, Date date) {
    if (date.getClass() != Date.class) {
      out.writeByte((byte) 0);
      out.writeFixedLong(0);
      out.writeUnsigned(SUBCLASSES.indexOf(date.getClass()));
      BuiltIns.of(date.getClass()).erased().write(out, date);
    } else {
      out.writeLong(date.getTime());
    }
  }

  static Date read(WireReader in) {
    int start = in.offset();
    long millis = in.readLong();
    if (millis != 0 || in.offset() - start <= Long.BYTES) {
      return new Date(millis);
    }
    Class<?> type = SUBCLASSES.get(in.readBelow(SUBCLASSES.size(), "a class of date"));
    return (Date) BuiltIns.of(type).read(in);
  }
}
