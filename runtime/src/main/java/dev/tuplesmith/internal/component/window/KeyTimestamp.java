package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.storm.TaskErrors;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.Objects;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.TupleUtils;
import org.apache.storm.windowing.TimestampExtractor;
import org.jspecify.annotations.Nullable;

/** The extractor behind {@code Timestamps.of}. */
public final class KeyTimestamp<T> implements TimestampExtractor {
  private static final long serialVersionUID = 1;
  private static final Set<Class<?>> TYPES =
      Set.of(Long.class, Instant.class, Date.class, OffsetDateTime.class, ZonedDateTime.class);

  /** Before Storm's first watermark, 0. Subtracting the lag from the lowest long would overflow. */
  static final long UNREADABLE = -1;

  private final Key<T> key;
  private final int index;
  private transient @Nullable WindowReaders readers;

  public KeyTimestamp(Key<T> key) {
    Codec<?> type = key.field().codec();
    if (type.kind() != Kind.SCALAR || !TYPES.contains(type.javaType())) {
      throw new IllegalArgumentException(
          "%s has the type %s. A timestamp is a long, Instant, Date, OffsetDateTime or ZonedDateTime that cannot be null"
              .formatted(key, type));
    }
    this.key = key;
    index = key.schema().fields().fieldIndex(key.name());
  }

  public Key<T> key() {
    return key;
  }

  @Override
  public long extractTimestamp(Tuple tuple) {
    if (TupleUtils.isTick(tuple)) {
      // Any answer would either put the tick in a window or hold the watermark back for good.
      throw new IllegalStateException(
          "A bolt with event-time windows cannot take ticks. Set %s to null in its own configuration"
              .formatted(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS));
    }
    try {
      return epochMillis(timeIn(tuple));
    } catch (SchemaMismatchException | InvalidValueException | ArithmeticException e) {
      TaskErrors.report(
          new IllegalArgumentException(
              "A tuple from component '%s', stream '%s' counts as late for the window on %s: %s"
                  .formatted(
                      tuple.getSourceComponent(), tuple.getSourceStreamId(), key, e.getMessage()),
              e));
      return UNREADABLE;
    }
  }

  /** The whole value is tried first, since a default or a record's constructor may set the time. */
  private Object timeIn(Tuple tuple) {
    Schema<T> schema = key.schema();
    try {
      return Objects.requireNonNull(schema.codec().get(schema.from(tuple), index));
    } catch (SchemaMismatchException misfit) {
      if (!holdsTheField(tuple)) {
        throw misfit;
      }
      if (readers == null) {
        readers = new WindowReaders(key);
      }
      readers.requireReadable(tuple, misfit);
      Codec<?> type = key.field().codec();
      Object time = tuple.getValueByField(key.name());
      return Objects.requireNonNull(
          schema.codec().holdsSecrets()
              ? type.acceptSensitive(time, key.name())
              : type.accept(time, key.name()));
    }
  }

  /** False also for values that were emitted on the wrong stream. */
  private boolean holdsTheField(Tuple tuple) {
    String name = key.name();
    if (!tuple.contains(name) || tuple.size() != tuple.getFields().size()) {
      return false;
    }
    TypedValues<?> typed = TypedValues.unwrap(tuple.getValues());
    return typed == null
        || !typed.schema().fields().contains(name)
        || typed.schema().fields().fieldIndex(name) == tuple.fieldIndex(name);
  }

  @SuppressWarnings("JavaUtilDate") // The schema chose it.
  private static long epochMillis(Object time) {
    if (time instanceof Long millis) {
      return millis;
    }
    return time instanceof Date date
        ? date.getTime()
        : Instant.from((TemporalAccessor) time).toEpochMilli();
  }
}
