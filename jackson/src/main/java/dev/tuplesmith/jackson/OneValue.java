package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a message that must be exactly one value of a schema, fit to be sent to another worker. */
final class OneValue<T> {
  /** The message is something else. */
  static final class Refused extends Exception {
    private static final long serialVersionUID = 1;

    Refused(String cause) {
      super(cause, null, false, false);
    }

    String cause() {
      return String.valueOf(getMessage());
    }
  }

  private final Schema<T> schema;
  private final ObjectReader reader;
  private final boolean isCheckedLate;

  OneValue(Schema<T> schema, ObjectMapper mapper) {
    this.schema = schema;
    reader =
        mapper
            .readerFor(schema.codec().javaType())
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    isCheckedLate = schema.codec().reachable().stream().anyMatch(Codec::isShared);
  }

  T read(@Nullable Object json) throws Refused {
    if (!(json instanceof String || json instanceof byte[])) {
      throw new Refused(
          "expected text or bytes, found " + (json == null ? null : json.getClass().getName()));
    }
    try (JsonParser in =
        json instanceof String text
            ? reader.createParser(text)
            : reader.createParser((byte[]) json)) {
      if (in.nextToken() == null) {
        throw new Refused("the input is empty");
      }
      T value = reader.readValue(in);
      if (value == null) {
        throw new Refused("expected an object, found null");
      } else if (hasMore(in)) {
        throw new Refused("more follows the value");
      }
      if (isCheckedLate) {
        check(schema.codec(), value, schema.toString(), 0);
      }
      return schema.values(value).value();
    } catch (StreamReadException e) {
      throw new Refused(schema.codec().holdsSecrets() ? Errors.notJson(e) : Errors.describe(e));
    } catch (JsonMappingException e) {
      throw new Refused(Errors.describe(e));
    } catch (IOException | RuntimeException e) {
      throw new Refused(
          String.valueOf(
              (schema.codec().holdsSecrets() ? Misfits.withoutValues(e) : e).getMessage()));
    }
  }

  private static boolean hasMore(JsonParser in) {
    try {
      return in.nextToken() != null;
    } catch (IOException notEvenJson) {
      return true;
    }
  }

  /** An emit does not look into shared objects, and a bad one would end the worker later. */
  @SuppressWarnings("unchecked") // The value is of that type.
  private static void check(Codec<?> type, @Nullable Object value, String name, int depth) {
    Codec<@Nullable Object> codec = (Codec<@Nullable Object>) type;
    if (depth >= Limits.MAX_MESSAGE_DEPTH) {
      throw Misfits.tooDeep(Limits.MAX_MESSAGE_DEPTH);
    }
    boolean isLevel =
        codec.kind() == Kind.STRUCT || (codec.kind() == Kind.OPEN && codec.parts().isEmpty());
    Object accepted = codec.accept(value, name, 0);
    codec.visitParts(
        accepted,
        (step, part, held) ->
            check(
                (Codec<?>) part,
                held,
                step.isEmpty() || step.startsWith("[") ? name : name + "." + step,
                isLevel ? depth + 1 : depth));
  }
}
