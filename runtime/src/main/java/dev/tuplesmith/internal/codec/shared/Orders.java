package dev.tuplesmith.internal.codec.shared;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** The comparator of a sorted container: a number for a common one, or else Kryo's bytes. */
final class Orders {
  private static final int KRYO = 0;
  private static final int NONE = 1;

  /** Numbered from 2. The numbers are part of the stored format. */
  private static final List<Comparator<?>> COMMON =
      List.of(
          Comparator.<String>naturalOrder(),
          Comparator.<String>reverseOrder(),
          String.CASE_INSENSITIVE_ORDER,
          String.CASE_INSENSITIVE_ORDER.reversed());

  private static final List<String> GUAVAS =
      List.of(
          "com.google.common.collect.NaturalOrdering",
          "com.google.common.collect.ReverseNaturalOrdering");

  private static final Codec<Comparator<?>> OTHER = new OpaqueCodec<>(Comparator.class, null, null);

  private Orders() {}

  static @Nullable Comparator<?> of(Object container) {
    if (container instanceof SortedMap<?, ?> map) {
      return map.comparator();
    } else if (container instanceof SortedSet<?> set) {
      return set.comparator();
    }
    return container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
  }

  static void write(WireWriter out, @Nullable Comparator<?> order) {
    if (order == null) {
      out.writeUnsigned(NONE);
      return;
    }
    int index = indexOf(order);
    if (index < 0 && order.getClass() == String.CASE_INSENSITIVE_ORDER.reversed().getClass()) {
      // The JDK's wrapper gives back what it wraps, and each common order stands by its reverse.
      index = indexOf(order.reversed()) ^ 1;
    }
    out.writeUnsigned(index < 0 ? KRYO : NONE + 1 + index);
    if (index < 0) {
      try {
        OTHER.write(out, order);
      } catch (RuntimeException e) {
        throw Misfits.failed(
            "Kryo cannot write its comparator. Make that a named class, and register it", e);
      }
    }
  }

  private static int indexOf(Comparator<?> order) {
    return Math.max(COMMON.indexOf(order), GUAVAS.indexOf(order.getClass().getName()));
  }

  @SuppressWarnings("unchecked") // It compared these elements for the sender.
  static @Nullable Comparator<Object> read(WireReader in) {
    int number = readNumber(in);
    if (number == NONE) {
      return null;
    }
    return (Comparator<Object>) (number == KRYO ? OTHER.read(in) : COMMON.get(number - NONE - 1));
  }

  static void skip(WireReader in) {
    if (readNumber(in) == KRYO) {
      OpaqueCodec.skip(in);
    }
  }

  private static int readNumber(WireReader in) {
    return in.readBelow(NONE + 1 + COMMON.size(), "an order");
  }
}
