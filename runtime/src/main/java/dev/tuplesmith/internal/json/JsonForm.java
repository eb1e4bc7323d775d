package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.builtin.SealedCodec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.type.Kind;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the JSON form of each type. It is thread-safe. */
public final class JsonForm {
  private final Map<Codec<?>, Form> known = new ConcurrentHashMap<>();

  /** A single value as an object. For many values, keep a {@link #struct}. */
  public static Map<String, @Nullable Object> object(StructCodec<?> codec, Object value) {
    return new JsonForm().struct(codec).object(value);
  }

  /** A single value of any type. */
  public static @Nullable Object json(Codec<?> codec, @Nullable Object value) {
    return value == null ? null : new JsonForm().of(codec).write(value);
  }

  /** Whether a map with these keys is an object, and not an array of pairs. */
  public static boolean areNames(Codec<?> type, Set<?> keys, boolean shared) {
    return ContainerForms.areNames(type, new JsonForm().of(type), keys, shared);
  }

  public StructForm struct(StructCodec<?> codec) {
    return (StructForm) of(codec);
  }

  public Form of(Codec<?> codec) {
    Form form = known.get(codec);
    if (form == null) {
      form = plan(codec);
      known.put(codec, form);
    }
    return form;
  }

  /** A struct plans its fields on first use, which ends the recursion of a recursive type. */
  private Form plan(Codec<?> codec) {
    return switch (codec.kind()) {
      case SCALAR -> new PlainForms.Scalar(codec, codec.javaType());
      case ENUM -> new PlainForms.Constant(codec);
      case NULLABLE -> new PlainForms.OrNull(part(codec, 0), takesNull(codec.parts().get(0)));
      case LIST, SET -> new ContainerForms.Elements(codec, part(codec, 0));
      case ARRAY ->
          codec.javaType() == byte[].class
              ? new PlainForms.Bytes(codec)
              : new ContainerForms.ArrayOf(codec, part(codec, 0));
      case MAP -> new ContainerForms.Entries(codec, part(codec, 0), part(codec, 1));
      case STRUCT -> new StructForm(codec, this);
      case OPEN -> new OpenForm((OpenCodec) codec, this);
      case ADAPTED -> new PlainForms.Adapted((AdaptedCodec<?>) codec, part(codec, 0));
      case SEALED -> new SealedForm((SealedCodec) codec, this);
      case THRIFT -> ThriftJson.formOf(codec);
      case MESSAGE -> new PlainForms.Message((MessageCodec<?>) codec);
      case OPAQUE, SERIALIZED ->
          codec.javaType() == byte[].class
              ? new PlainForms.Bytes(codec)
              : new PlainForms.Foreign(codec.javaType());
    };
  }

  private Form part(Codec<?> codec, int index) {
    return of(codec.parts().get(index));
  }

  /** Whether null stands for a value of this type, as it does for an empty {@code OptionalInt}. */
  public static boolean takesNull(Codec<?> type) {
    return Contents.onTheWire(type).kind() == Kind.NULLABLE;
  }
}
