package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.JsonTokenId;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.std.StdScalarDeserializer;
import com.fasterxml.jackson.databind.ser.std.StdScalarSerializer;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonNumbers;
import dev.tuplesmith.internal.type.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives Jackson the runtime's form of a time, a Thrift struct or a message. */
final class Forms {
  private static final ObjectMapper TREES = new ObjectMapper();

  private Forms() {}

  static boolean covers(@Nullable Codec<?> codec) {
    return codec != null && codec.kind() != Kind.ADAPTED && codec.kind() != Kind.SEALED;
  }

  static JsonSerializer<?> serializer(Codec<?> codec) {
    Form form = new JsonForm().of(codec);
    return new StdScalarSerializer<>(Object.class) {
      private static final long serialVersionUID = 1;

      @Override
      public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        Object json = form.write(value);
        if (json instanceof String text) {
          out.writeString(text);
        } else {
          TREES.getSerializerProviderInstance().defaultSerializeValue(json, out);
        }
      }
    };
  }

  static JsonDeserializer<?> deserializer(Codec<?> codec) {
    Form form = new JsonForm().of(codec);
    return new StdScalarDeserializer<>(codec.javaType()) {
      private static final long serialVersionUID = 1;

      @Override
      public @Nullable Object deserialize(JsonParser in, DeserializationContext context)
          throws IOException {
        Object json = tree(in, context);
        try {
          return StandardProtobuf.reads(codec.javaType())
              ? StandardProtobuf.read(form, codec.javaType(), json, context)
              : form.read(json, (type, name, value, known) -> unknown(type, name, value, context));
        } catch (RuntimeException e) {
          throw Errors.misfit(in, e);
        }
      }
    };
  }

  static String text(@Nullable Object json) throws IOException {
    return TREES.writeValueAsString(json);
  }

  private static void unknown(
      Class<?> type, String name, @Nullable Object json, DeserializationContext context) {
    try (JsonParser in = TREES.createParser(text(json))) {
      in.nextToken();
      context.handleUnknownProperty(in, null, type, name);
    } catch (IOException e) {
      throw JsonMisfit.from(e);
    }
  }

  /** The value at the current token, with every digit that was written. */
  private static @Nullable Object tree(JsonParser in, DeserializationContext context)
      throws IOException {
    if (in.isExpectedStartArrayToken()) {
      List<@Nullable Object> array = new ArrayList<>();
      while (in.nextToken() != JsonToken.END_ARRAY) {
        array.add(tree(in, context));
      }
      return array;
    } else if (in.isExpectedStartObjectToken()) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (String name = in.nextFieldName(); name != null; name = in.nextFieldName()) {
        in.nextToken();
        object.put(name, tree(in, context));
      }
      return object;
    }
    return switch (in.currentTokenId()) {
      case JsonTokenId.ID_STRING -> in.getText();
      case JsonTokenId.ID_NUMBER_INT -> in.getNumberValue();
      case JsonTokenId.ID_NUMBER_FLOAT -> JsonNumbers.parse(in.getText());
      case JsonTokenId.ID_TRUE, JsonTokenId.ID_FALSE -> in.getBooleanValue();
      default -> in.getEmbeddedObject();
    };
  }
}
