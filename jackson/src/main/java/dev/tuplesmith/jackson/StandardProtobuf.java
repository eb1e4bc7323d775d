package dev.tuplesmith.jackson;

import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.google.protobuf.Message;
import com.google.protobuf.util.JsonFormat;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads protobuf's standard JSON, if protobuf's library for it is on the class path. */
final class StandardProtobuf {
  private static final @Nullable Class<?> MESSAGE = messageType();

  private StandardProtobuf() {}

  private static @Nullable Class<?> messageType() {
    try {
      Class.forName("com.google.protobuf.util.JsonFormat");
      return Class.forName("com.google.protobuf.Message");
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  static boolean reads(Class<?> type) {
    return MESSAGE != null && MESSAGE.isAssignableFrom(type);
  }

  /** What we write comes first, since the standard spells some messages otherwise. */
  static @Nullable Object read(
      Form ours, Class<?> type, @Nullable Object json, DeserializationContext context)
      throws IOException {
    try {
      return ours.read(json, JsonSource.STRICT);
    } catch (JsonMisfit notOurs) {
      return Library.read(type, Forms.text(json), context);
    }
  }

  /** Apart, so that protobuf is loaded only if it is there. */
  private static final class Library {
    static Object read(Class<?> type, String json, DeserializationContext context) {
      JsonFormat.Parser strict = JsonFormat.parser();
      boolean isStrict = context.isEnabled(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
      try {
        Message.Builder message = (Message.Builder) type.getMethod("newBuilder").invoke(null);
        (isStrict ? strict : strict.ignoringUnknownFields()).merge(json, message);
        return message.build();
      } catch (IOException | ReflectiveOperationException e) {
        throw JsonMisfit.from(e);
      }
    }
  }
}
