package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.std.StdScalarDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdScalarSerializer;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonNumbers;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Gives Jackson the runtime's form of a time, a Thrift struct or a message. */
@SuppressWarnings("serial")
final class Forms {
  /** Reads and writes the runtime's trees, whose numbers have every digit that was written. */
  private static final ObjectMapper TREES =
      new ObjectMapper()
          .registerModule(new SimpleModule().addDeserializer(Number.class, new Exact()));

  private static final boolean HAS_PROTOBUF_UTIL =
      Forms.class.getClassLoader().getResource("com/google/protobuf/util/JsonFormat.class") != null;

  private Forms() {}

  static JsonSerializer<?> serializer(Codec<?> codec) {
    Form form = new JsonForm().of(codec);
    return new StdScalarSerializer<>(Object.class) {
      @Override
      public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        TREES.getSerializerProviderInstance().defaultSerializeValue(form.write(value), out);
      }
    };
  }

  static JsonDeserializer<?> deserializer(Codec<?> codec) {
    Form form = new JsonForm().of(codec);
    Class<?> type = codec.javaType();
    boolean isProtobuf = HAS_PROTOBUF_UTIL && Protobuf.isMessage(type);
    return new StdScalarDeserializer<>(type) {
      @Override
      public @Nullable Object deserialize(JsonParser in, DeserializationContext context)
          throws IOException {
        Object json =
            in.hasToken(JsonToken.VALUE_STRING) ? in.getText() : TREES.readValue(in, Object.class);
        try {
          return isProtobuf
              ? Protobuf.read(form, type, json, context)
              : form.read(json, (of, name, value, known) -> unknown(of, name, value, context));
        } catch (RuntimeException e) {
          throw Errors.misfit(in, e);
        }
      }
    };
  }

  private static void unknown(
      Class<?> type, String name, @Nullable Object json, DeserializationContext context) {
    try (JsonParser in = TREES.createParser(TREES.writeValueAsString(json))) {
      in.nextToken();
      context.handleUnknownProperty(in, null, type, name);
    } catch (IOException e) {
      throw JsonMisfit.from(e);
    }
  }

  private static final class Exact extends JsonDeserializer<Number> {
    @Override
    public Number deserialize(JsonParser in, DeserializationContext context) throws IOException {
      return !in.isExpectedNumberIntToken()
              && JsonNumbers.parse(in.getText()) instanceof Number exact
          ? exact
          : in.getNumberValue();
    }
  }

  /** Apart, so that protobuf is loaded only if it is there. */
  private static final class Protobuf {
    static boolean isMessage(Class<?> type) {
      return Message.class.isAssignableFrom(type);
    }

    /** What we write comes first, since the standard spells some messages otherwise. */
    static @Nullable Object read(
        Form ours, Class<?> type, @Nullable Object json, DeserializationContext context) {
      try {
        return ours.read(json, JsonSource.STRICT);
      } catch (JsonMisfit notOurs) {
        JsonFormat.Parser strict = JsonFormat.parser();
        boolean isStrict = context.isEnabled(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        try {
          Message.Builder message = (Message.Builder) type.getMethod("newBuilder").invoke(null);
          (isStrict ? strict : strict.ignoringUnknownFields())
              .merge(TREES.writeValueAsString(json), message);
          return message.build();
        } catch (IOException | ReflectiveOperationException e) {
          throw JsonMisfit.from(e);
        }
      }
    }
  }
}
