package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A schema, a record or a class: an object of its fields. */
public final class StructForm implements Form {
  private final StructCodec<Object> codec;
  private final JsonForm forms;
  private final boolean isClass;

  /** The place of each name and alias. */
  private final Map<String, Integer> places = new HashMap<>();

  @SuppressWarnings("unchecked") // Each value is checked against its class.
  StructForm(Codec<?> codec, JsonForm forms) {
    this.codec = (StructCodec<Object>) codec;
    this.forms = forms;
    isClass = codec instanceof ClassCodec;
    List<Field> fields = this.codec.fields();
    for (int i = 0; i < fields.size(); i++) {
      places.put(fields.get(i).name(), i);
      for (String alias : fields.get(i).aliases()) {
        places.putIfAbsent(alias, i);
      }
    }
  }

  @Override
  public Object write(@Nullable Object value) {
    if (value == null || !codec.javaType().isInstance(value)) {
      throw Misfits.expected(codec, value);
    }
    String time = Tags.jodaText(value);
    if (time != null) {
      return time;
    }
    StructCodec<Object> child =
        value.getClass() == codec.implementation() ? null : codec.childFor(value.getClass());
    if (child != null) {
      return forms.struct(child).write(value);
    }
    return Nesting.deeper(() -> object(isClass ? codec.accept(value, 0) : value));
  }

  public Map<String, @Nullable Object> object(Object value) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    List<Field> fields = codec.fields();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      try {
        object.put(field.name(), forms.of(field.codec()).write(codec.get(value, i)));
      } catch (RuntimeException e) {
        throw discreet(JsonMisfit.from(e).within(field.name(), field));
      }
    }
    return object;
  }

  @Override
  public Object read(@Nullable Object json, JsonSource source) {
    if (json instanceof String time && Tags.isJodas(codec.javaType())) {
      return Tags.jodaTime(time, codec.javaType());
    }
    Map<?, ?> object = JsonTrees.object(json);
    return Nesting.deeper(
        () -> {
          @Nullable Object[] fields = start();
          object.forEach((name, value) -> put(fields, String.valueOf(name), value, source));
          return finish(fields, source);
        });
  }

  /** Reads the fields by position, as a shell component emits them. */
  public Object readTuple(@Nullable List<?> json) {
    List<?> values = JsonTrees.array(json);
    @Nullable Object[] fields = start();
    if (values.size() != fields.length) {
      throw JsonMisfit.of("expected " + fields.length + " values, found " + values.size());
    }
    for (int i = 0; i < fields.length; i++) {
      put(fields, codec.fields().get(i).name(), values.get(i), JsonSource.STRICT);
    }
    return finish(fields, JsonSource.STRICT);
  }

  private @Nullable Object[] start() {
    @Nullable Object[] fields = new Object[codec.fields().size()];
    Arrays.fill(fields, Field.UNSET);
    return fields;
  }

  private void put(
      @Nullable Object[] fields, String name, @Nullable Object json, JsonSource source) {
    int place = places.getOrDefault(name, -1);
    Field field = place < 0 ? null : codec.fields().get(place);
    try {
      if (field == null) {
        source.unknown(codec.javaType(), name, json, places.keySet());
      } else if (fields[place] != Field.UNSET) {
        throw JsonTrees.repeated();
      } else {
        boolean asksForDefault = json == null && !isClass && field.isOptional();
        fields[place] = asksForDefault ? null : forms.of(field.codec()).read(json, source);
      }
    } catch (RuntimeException e) {
      throw discreet(JsonMisfit.from(e).within(name, field));
    }
  }

  /** Makes the value. A class's field that was left out stays as its constructor set it. */
  private Object finish(@Nullable Object[] fields, JsonSource source) {
    for (int i = 0; i < fields.length; i++) {
      Field field = codec.fields().get(i);
      if (fields[i] != Field.UNSET) {
        continue;
      }
      if (field.isOptional()) {
        fields[i] = isClass ? Field.UNSET : null;
      } else if (JsonForm.takesNull(field.codec())) {
        fields[i] = forms.of(field.codec()).read(null, source);
      } else {
        throw JsonTrees.missing().within(field.name(), field);
      }
    }
    try {
      return codec.assemble(fields);
    } catch (RuntimeException e) {
      throw discreet(JsonMisfit.from(e));
    }
  }

  /** What may be shown of a fault in this struct's JSON. */
  public JsonMisfit discreet(JsonMisfit misfit) {
    return codec.holdsSecrets() ? misfit.withoutValues() : misfit;
  }
}
