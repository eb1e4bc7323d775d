package dev.tuplesmith.internal.codec.builtin;

import com.esotericsoftware.kryo.KryoException;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Date;
import java.util.List;

/** A {@code Date}, which may be of a subclass. Zero in its longest form announces such a one. */
@SuppressWarnings("JavaUtilDate")
public final class Dates {
  /** In the order of their numbers, which are part of the stored format. */
  public static final List<Class<?>> SUBCLASSES =
      List.of(java.sql.Date.class, Time.class, Timestamp.class);

  /** The number of any other subclass. Its milliseconds follow, and then Kryo's bytes. */
  private static final int BY_KRYO = SUBCLASSES.size();

  private static final Codec<Date> OTHER = new OpaqueCodec<>(Date.class, null, null);

  private Dates() {}

  static boolean needsKryo(Class<?> type) {
    return Date.class.isAssignableFrom(type) && type != Date.class && !SUBCLASSES.contains(type);
  }

  static void write(WireWriter out, Date date) {
    if (date.getClass() == Date.class) {
      out.writeLong(date.getTime());
    } else {
      writeSubclass(out, date);
    }
  }

  private static void writeSubclass(WireWriter out, Date date) {
    Class<?> type = date.getClass();
    out.writeByte((byte) 0);
    out.writeFixedLong(0);
    if (!needsKryo(type) && !Handover.of(out.kryo()).hasUsersSerializer(type)) {
      out.writeUnsigned(SUBCLASSES.indexOf(type));
      BuiltIns.of(type).erased().write(out, date);
      return;
    }
    out.writeUnsigned(BY_KRYO);
    out.writeLong(date.getTime());
    try {
      OTHER.write(out, date);
    } catch (IllegalArgumentException | KryoException e) {
      throw Misfits.leftToKryo(date, e);
    }
  }

  /** Without Kryo, a subclass that it wrote is read as a plain date. */
  static Date read(WireReader in, boolean withKryo) {
    int start = in.offset();
    long millis = in.readLong();
    if (millis != 0 || in.offset() - start <= Long.BYTES) {
      return new Date(millis);
    }
    int subclass = in.readBelow(BY_KRYO + 1, "a class of date");
    if (subclass != BY_KRYO) {
      return (Date) BuiltIns.of(SUBCLASSES.get(subclass)).read(in);
    }
    Date plain = new Date(in.readLong());
    if (withKryo) {
      return OTHER.read(in);
    }
    OpaqueCodec.skip(in);
    return plain;
  }
}
