package dev.tuplesmith.jackson;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.storm.lambda.SerializableSupplier;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Parses text or bytes into values of a schema, and emits them. Whatever is not exactly one valid
 * value goes to the stream of {@link DeadLetter}s. Either way the input is acked.
 *
 * <pre>{@code
 * new ParseJson<>(SaleTuple.SCHEMA, ObjectMapper::new).keeping("partition", "offset")
 * }</pre>
 *
 * @param <T> the schema's type
 */
public final class ParseJson<T> extends TypedBolt {
  private static final long serialVersionUID = 1;

  /**
   * Makes what is emitted from a parsed value and the tuple that held its JSON.
   *
   * @param <T> the type that is parsed
   * @param <U> the type that is emitted
   */
  @FunctionalInterface
  public interface Mapping<T, U> extends Serializable {
    /** Gives the value to emit. */
    U apply(T parsed, Tuple input);
  }

  /**
   * The field in which a {@code KafkaSpout} emits a record's value. It is only ever read, so it
   * stays out of users' histories.
   */
  @StreamSchema(stored = false)
  record Input(@Sensitive @Nullable Object value) {
    @Override
    public String toString() {
      return ParseJson_InputTuple.SCHEMA.show(this);
    }
  }

  private record Output<T, U>(Schema<U> schema, Mapping<T, U> mapping) implements Serializable {
    BiConsumer<T, Tuple> declare(BoltDefinition bolt) {
      Outlet<U> outlet = bolt.outlet(schema.stream());
      return (parsed, input) -> outlet.emit(mapping.apply(parsed, input));
    }
  }

  private final Schema<T> schema;
  private final SerializableSupplier<ObjectMapper> mapper;
  private Key<?> source = ParseJson_InputTuple.SCHEMA.key("value");
  private String[] kept = {};
  private Output<T, ?> output;

  /**
   * Reads the field {@code value}. Each task takes a copy of the mapper, and adds the {@link
   * TuplesmithModule} to it.
   */
  public ParseJson(Schema<T> schema, SerializableSupplier<ObjectMapper> mapper) {
    this.schema = schema;
    this.mapper = mapper;
    output = new Output<>(schema, (parsed, input) -> parsed);
  }

  /** Reads this field of the input in place of {@code value}. */
  public ParseJson<T> from(Key<?> field) {
    source = field;
    return this;
  }

  /** Puts those of these fields that an input has into its dead letter's origin. */
  public ParseJson<T> keeping(String... fields) {
    kept = fields.clone();
    return this;
  }

  /** Emits values of another schema, which may also take fields from the input tuple. */
  public <U> ParseJson<T> emitting(Schema<U> emitted, Mapping<T, U> mapping) {
    output = new Output<>(emitted, mapping);
    return this;
  }

  @Override
  protected void define(BoltDefinition bolt) {
    BiConsumer<T, Tuple> values = output.declare(bolt);
    Outlet<DeadLetter> dead = bolt.outlet(DeadLetter.stream());
    OneValue<T> reader =
        new OneValue<>(schema, mapper.get().copy().registerModule(new TuplesmithModule()));
    bolt.on(
        source.schema(),
        (fields, tuple) -> {
          T value;
          try {
            value = reader.read(jsonOf(tuple));
          } catch (OneValue.Refused e) {
            dead.emit(letter(tuple, e.cause()));
            return;
          }
          values.accept(value, tuple);
        });
    bolt.onMismatch((tuple, e) -> dead.emit(letter(tuple, String.valueOf(e.getMessage()))));
  }

  private @Nullable Object jsonOf(Tuple tuple) {
    Object json = tuple.contains(source.name()) ? tuple.getValueByField(source.name()) : null;
    if (json instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.duplicate().get(bytes);
      return bytes;
    }
    return json;
  }

  private DeadLetter letter(Tuple tuple, String cause) {
    Map<String, String> origin = new LinkedHashMap<>();
    for (String field : kept) {
      if (tuple.contains(field)) {
        origin.put(field, String.valueOf(tuple.getValueByField(field)));
      }
    }
    Object json = jsonOf(tuple);
    return json instanceof byte[] bytes
        ? new DeadLetter(null, bytes, cause, origin)
        : new DeadLetter(Objects.toString(json, null), null, cause, origin);
  }
}
