package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves JSON between Jackson's tokens and the maps, lists and scalars that the forms work on. */
final class Trees {
  /** A value that one of the mapper's own serializers writes. */
  interface Deferred {
    void write(JsonGenerator out, SerializerProvider provider) throws IOException;
  }

  private Trees() {}

  /** Reads the value that starts at the current token. */
  static @Nullable Object read(JsonParser in) throws IOException {
    JsonToken token = in.currentToken();
    return switch (token == null ? JsonToken.NOT_AVAILABLE : token) {
      case VALUE_STRING -> in.getText();
      case VALUE_NUMBER_INT -> in.getNumberValue();
      case VALUE_NUMBER_FLOAT -> fraction(in);
      case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(token == JsonToken.VALUE_TRUE);
      case VALUE_NULL -> null;
      case VALUE_EMBEDDED_OBJECT -> in.getEmbeddedObject();
      case START_ARRAY -> array(in);
      case START_OBJECT -> object(in);
      case END_ARRAY, END_OBJECT, FIELD_NAME, NOT_AVAILABLE ->
          throw JsonMisfit.of("the input ends where a value should be");
    };
  }

  /** With every digit that was written. A decimal has no NaN, and no sign on zero. */
  private static Number fraction(JsonParser in) throws IOException {
    Number number = in.getNumberValueExact();
    return number instanceof BigDecimal decimal
            && decimal.signum() == 0
            && in.getText().startsWith("-")
        ? (Number) (-0.0)
        : number;
  }

  private static Object array(JsonParser in) throws IOException {
    List<@Nullable Object> array = new ArrayList<>();
    try {
      while (in.nextToken() != JsonToken.END_ARRAY) {
        array.add(read(in));
      }
    } catch (JsonProcessingException | RuntimeException e) {
      throw JsonMisfit.from(e).within(array.size());
    }
    return array;
  }

  private static Object object(JsonParser in) throws IOException {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
      try {
        if (object.containsKey(name)) {
          throw JsonTrees.repeated();
        }
        in.nextToken();
        object.put(name, read(in));
      } catch (JsonProcessingException | RuntimeException e) {
        throw JsonMisfit.from(e).within(name);
      }
    }
    return object;
  }

  /** JSON that was read needs no provider, since it holds nothing deferred. */
  static void write(@Nullable Object json, JsonGenerator out, @Nullable SerializerProvider provider)
      throws IOException {
    if (json instanceof String text) {
      out.writeString(text);
    } else if (json instanceof Number number) {
      writeNumber(number, out);
    } else if (json instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (json == null) {
      out.writeNull();
    } else if (json instanceof Map<?, ?> object) {
      out.writeStartObject();
      for (Map.Entry<?, ?> member : object.entrySet()) {
        out.writeFieldName(String.valueOf(member.getKey()));
        write(member.getValue(), out, provider);
      }
      out.writeEndObject();
    } else if (json instanceof List<?> array) {
      out.writeStartArray();
      for (Object element : array) {
        write(element, out, provider);
      }
      out.writeEndArray();
    } else if (json instanceof Deferred deferred) {
      deferred.write(out, Objects.requireNonNull(provider));
    } else {
      out.writeEmbeddedObject(json);
    }
  }

  private static void writeNumber(Number number, JsonGenerator out) throws IOException {
    if (number instanceof Long whole) {
      out.writeNumber(whole.longValue());
    } else if (number instanceof Double fraction) {
      out.writeNumber(fraction.doubleValue());
    } else if (number instanceof Float fraction) {
      out.writeNumber(fraction.floatValue());
    } else if (number instanceof BigDecimal decimal) {
      out.writeNumber(decimal);
    } else if (number instanceof BigInteger whole) {
      out.writeNumber(whole);
    } else {
      out.writeNumber(number.intValue());
    }
  }
}
