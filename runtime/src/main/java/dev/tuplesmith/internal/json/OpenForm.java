package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonNumbers;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import dev.tuplesmith.internal.type.Kind;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value as what it really is, with no word of its class. So it is read as the declared class, or
 * in an {@code Object} as plain maps, lists and scalars.
 */
record OpenForm(OpenCodec codec, JsonForm forms) implements Form {
  @Override
  public @Nullable Object write(@Nullable Object value) {
    Object present = PlainForms.checked(codec, value);
    if (present instanceof Enum<?> constant) {
      return constant.name();
    }
    String time = Tags.jodaText(present);
    if (time != null) {
      return time;
    }
    Codec<?> actual = codec.typeOf(present);
    Form form = forms.of(actual);
    // A struct counts as a level by itself.
    return actual.kind() == Kind.STRUCT
        ? form.write(present)
        : Nesting.<@Nullable Object>deeper(() -> form.write(present));
  }

  @Override
  public @Nullable Object read(@Nullable Object json, JsonSource source) {
    if (json instanceof String time && Tags.isJodas(codec.javaType())) {
      return Tags.jodaTime(time, codec.javaType());
    } else if (codec.declaredPart() instanceof Codec<?> declared) {
      return forms.of(declared).read(json, source);
    } else if (json == null) {
      throw JsonMisfit.expected("a value", null);
    }
    return new PlainForms.Foreign(codec.javaType()).read(plain(json), source);
  }

  private static @Nullable Object plain(@Nullable Object json) {
    if (json instanceof BigDecimal number) {
      return JsonNumbers.plain(number);
    } else if (json instanceof List<?> array) {
      return Nesting.deeper(() -> JsonTrees.mapElements(array, OpenForm::plain));
    } else if (json instanceof Map) {
      return Nesting.deeper(
          () -> JsonTrees.readMap(json, name -> name, OpenForm::plain, OpenForm::plain));
    }
    return json;
  }

  @Override
  public boolean isName(@Nullable Object key) {
    return key instanceof String;
  }

  @Override
  public boolean hasNames() {
    return true;
  }

  @Override
  public @Nullable Object readName(String name, JsonSource source) {
    return read(name, source);
  }
}
