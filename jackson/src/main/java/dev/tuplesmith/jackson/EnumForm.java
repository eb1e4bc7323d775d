package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.json.Form;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An enum as the mapper spells it, with its aliases and its settings for case and strays. */
record EnumForm(Codec<?> codec, Form own, Form mapper, boolean takesNumbers) implements Form {
  EnumForm(Codec<?> codec, Form own, Form mapper, MapperConfig<?> config) {
    this(codec, own, mapper, isNumbered(config, codec.javaType()));
  }

  /** Jackson would take any number for a position in the enum. */
  private static boolean isNumbered(MapperConfig<?> config, Class<?> type) {
    AnnotatedClass annotated = config.introspectClassAnnotations(type).getClassInfo();
    return annotated.hasAnnotation(JsonFormat.class) || Schemas.hasOwnValue(annotated);
  }

  @Override
  public @Nullable Object write(@Nullable Object value) {
    return mapper.write(codec.accept(value, 0));
  }

  @Override
  public @Nullable Object read(@Nullable Object json, JsonSource source) {
    boolean isName = json instanceof String text && !text.isBlank() && !isNumber(text.strip());
    if (!isName && (json == null || !takesNumbers)) {
      return own.read(json, source);
    }
    try {
      return mapper.read(json, source);
    } catch (JsonMisfit e) {
      if (!takesNumbers && !isRenamed()) {
        // The schema's error says it more briefly.
        own.read(json, source);
      }
      throw e;
    }
  }

  private boolean isRenamed() {
    return Stream.of(codec.javaType().getFields())
        .anyMatch(constant -> constant.isAnnotationPresent(JsonProperty.class));
  }

  private static boolean isNumber(String text) {
    return text.chars().allMatch(Character::isDigit);
  }

  @Override
  public boolean isName(@Nullable Object key) {
    return true;
  }

  @Override
  public boolean hasNames() {
    return true;
  }

  @Override
  public String writeName(@Nullable Object key) {
    return own.writeName(key);
  }

  @Override
  public @Nullable Object readName(String name, JsonSource source) {
    return own.readName(name, source);
  }
}
