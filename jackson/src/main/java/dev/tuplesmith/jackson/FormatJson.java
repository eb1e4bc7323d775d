package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.lambda.SerializableSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Emits each value of a schema as a {@link JsonMessage}. A value that the mapper cannot write gives
 * a {@link DeadLetter} with the value as {@link Schema#show} gives it.
 *
 * @param <T> the schema's type
 */
public final class FormatJson<T> extends TypedBolt {
  private static final long serialVersionUID = 1;

  private final Schema<T> schema;
  private final SerializableSupplier<ObjectMapper> mapper;
  private @Nullable Key<T> key;

  /** Each task takes a copy of the mapper, and adds the {@link TuplesmithModule} to it. */
  public FormatJson(Schema<T> schema, SerializableSupplier<ObjectMapper> mapper) {
    this.schema = schema;
    this.mapper = mapper;
  }

  /** Gives each message the text of this field as its key. */
  public FormatJson<T> keyedBy(Key<T> field) {
    key = field;
    return this;
  }

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<JsonMessage> messages = bolt.outlet(JsonMessageTuple.SCHEMA.stream());
    Outlet<DeadLetter> dead = bolt.outlet(DeadLetter.stream());
    ObjectWriter writer = mapper.get().copy().registerModule(new TuplesmithModule()).writer();
    bolt.on(
        schema,
        value -> {
          try {
            String json = writer.writeValueAsString(value);
            messages.emit(new JsonMessage(keyOf(value), json));
          } catch (JsonProcessingException e) {
            dead.emit(new DeadLetter(schema.show(value), null, Errors.describe(e), Map.of()));
          }
        });
  }

  private @Nullable String keyOf(T value) {
    return key == null
        ? null
        : Objects.toString(schema.values(value).get(schema.fields().fieldIndex(key.name())), null);
  }
}
