package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import dev.tuplesmith.internal.type.Kind;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The forms of collections, arrays and maps. */
final class ContainerForms {
  private ContainerForms() {}

  private static <T> T as(Class<T> type, Codec<?> codec, @Nullable Object value) {
    if (value == null || !type.isInstance(value)) {
      throw Misfits.expected(codec, value);
    }
    return type.cast(value);
  }

  private static List<@Nullable Object> readAll(
      Form element, @Nullable Object json, JsonSource source) {
    return JsonTrees.mapElements(JsonTrees.array(json), each -> element.read(each, source));
  }

  /** A shared container holds what it is given, so each part is accepted first. */
  private static Object share(SharedCodec codec, int count, Iterator<?> parts) {
    return codec.make(count, part -> codec.parts().get(part).accept(parts.next(), 0));
  }

  /** A shared map's keys may be null, but mostly are not, so there the keys decide. */
  static boolean areNames(Codec<?> type, Form form, Set<?> keys, boolean shared) {
    boolean isMeantForNull =
        type.kind() == Kind.NULLABLE && !shared && !type.parts().get(0).isShared();
    return form.hasNames() && !isMeantForNull && keys.stream().allMatch(form::isName);
  }

  record Elements(Codec<?> codec, Form element) implements Form {
    @Override
    public Object write(@Nullable Object value) {
      return JsonTrees.mapElements(as(Collection.class, codec, value), element::write);
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      List<@Nullable Object> all = readAll(element, json, source);
      Collection<@Nullable Object> read = codec.kind() == Kind.SET ? JsonTrees.distinct(all) : all;
      return codec instanceof SharedCodec shared
          ? share(shared, read.size(), read.iterator())
          : PlainForms.checked(codec, read);
    }
  }

  record ArrayOf(Codec<?> codec, Form element) implements Form {
    @Override
    public Object write(@Nullable Object value) {
      Object array = as(codec.javaType(), codec, value);
      List<@Nullable Object> elements = new ArrayList<>();
      for (int i = 0; i < Array.getLength(array); i++) {
        elements.add(Array.get(array, i));
      }
      return JsonTrees.mapElements(elements, element::write);
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      List<@Nullable Object> elements = readAll(element, json, source);
      Object array = Array.newInstance(codec.javaType().componentType(), elements.size());
      for (int i = 0; i < elements.size(); i++) {
        Array.set(array, i, elements.get(i));
      }
      return array;
    }
  }

  /** An object if the keys can be its names, or else an array of pairs. Both are read. */
  record Entries(Codec<?> codec, Form keys, Form values) implements Form {
    @Override
    public Object write(@Nullable Object value) {
      Map<?, ?> map = as(Map.class, codec, value);
      boolean names = areNames(codec.parts().get(0), keys, map.keySet(), codec.isShared());
      return JsonTrees.writeMap(map, names, names ? keys::writeName : keys::write, values::write);
    }

    @Override
    public Object read(@Nullable Object json, JsonSource source) {
      Map<@Nullable Object, @Nullable Object> map =
          JsonTrees.readMap(
              json,
              name -> keys.readName(name, source),
              key -> keys.read(key, source),
              value -> values.read(value, source));
      if (!(codec instanceof SharedCodec shared)) {
        return PlainForms.checked(codec, map);
      }
      List<@Nullable Object> flat = new ArrayList<>();
      map.forEach((key, value) -> Collections.addAll(flat, key, value));
      return share(shared, map.size(), flat.iterator());
    }
  }
}
