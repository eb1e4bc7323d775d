package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.jspecify.annotations.Nullable;

/** Sends a value through Storm's serializers, as two workers of the topology would hold them. */
final class RoundTrip {
  /** Those of Kryo's messages that name a class, and can show no value. */
  private static final Pattern ABOUT_A_CLASS =
      Pattern.compile("Class (is not registered|cannot be created \\([\\w -]+\\)): [\\w.$\\[\\]]+");

  private static final int MAX_CAUSES = 20;

  private final KryoValuesSerializer sender;
  private final KryoValuesDeserializer receiver;

  RoundTrip(Map<String, Object> conf) {
    sender = new KryoValuesSerializer(conf);
    receiver = new KryoValuesDeserializer(conf);
  }

  /**
   * The fields that arrive with another value.
   *
   * @throws InvalidValueException if the value does not arrive
   */
  <T> List<Field> changedFields(Schema<T> schema, T value) {
    TypedValues<T> sent = schema.values(value);
    byte[] frame = attempt("it cannot leave its worker", () -> sender.serialize(sent));
    Supplier<T> arrival =
        () ->
            attempt(
                "another worker cannot read it", () -> schema.from(receiver.deserialize(frame)));
    T first = arrival.get();
    StructCodec<T> codec = schema.codec();
    // If two arrivals differ too, the class compares by identity, which shows no loss.
    return IntStream.range(0, codec.fields().size())
        .filter(i -> !agree(codec, i, value, first) && agree(codec, i, first, arrival.get()))
        .mapToObj(codec.fields()::get)
        .toList();
  }

  @SuppressWarnings("NullAway") // It does not see that the codec takes null.
  private static <T> boolean agree(StructCodec<T> codec, int field, T left, T right) {
    Codec<@Nullable Object> type = codec.fields().get(field).codec().erased();
    return type.equal(codec.get(left, field), codec.get(right, field));
  }

  private static <R> R attempt(String failure, Supplier<R> step) {
    try {
      return step.get();
    } catch (RuntimeException | Error e) {
      throw Misfits.of(failure + ": " + reasonFor(e));
    }
  }

  private static String reasonFor(Throwable failure) {
    String withheld = String.valueOf(Misfits.withoutValues(failure).getMessage());
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .limit(MAX_CAUSES)
        .flatMap(cause -> ABOUT_A_CLASS.matcher(String.valueOf(cause.getMessage())).results())
        .findFirst()
        .filter(any -> !(failure instanceof InvalidValueException))
        .map(MatchResult::group)
        .orElse(withheld);
  }
}
