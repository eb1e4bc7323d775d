package dev.tuplesmith.internal.codec.avro;

import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import dev.tuplesmith.wire.InvalidValueException;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.JsonProperties;
import org.apache.avro.Schema;
import org.apache.avro.generic.IndexedRecord;
import org.apache.avro.specific.SpecificData;
import org.jspecify.annotations.Nullable;

/** The Avro types that hold others. */
final class AvroContainers {
  private AvroContainers() {}

  /** The fields in order, or a zero byte if it has none. */
  static final class Struct implements AvroNode {
    private final Constructor<?> constructor;
    private final List<Schema.Field> fields;

    /** Filled later, since a field may lead back here. */
    final List<AvroNode> types = new ArrayList<>();

    Struct(Constructor<?> constructor, List<Schema.Field> fields) {
      this.constructor = constructor;
      this.fields = fields;
    }

    private IndexedRecord recordOf(@Nullable Object value) {
      if (value == null || value.getClass() != constructor.getDeclaringClass()) {
        throw Misfits.expected(constructor.getDeclaringClass().getSimpleName(), value);
      }
      return (IndexedRecord) value;
    }

    @Override
    public void write(WireWriter out, @Nullable Object value) {
      IndexedRecord record = recordOf(value);
      out.enterShared(record);
      if (fields.isEmpty()) {
        out.writeUnsigned(0);
      }
      for (int i = 0; i < types.size(); i++) {
        try {
          types.get(i).write(out, record.get(i));
        } catch (InvalidValueException e) {
          throw e.within(fields.get(i).name());
        }
      }
      out.leaveShared(record);
    }

    @Override
    public Object read(WireReader in) {
      in.enter();
      if (fields.isEmpty()) {
        in.readBelow(1, "an empty record");
      }
      IndexedRecord record = (IndexedRecord) AvroNodes.construct(constructor);
      for (int i = 0; i < types.size(); i++) {
        record.put(i, types.get(i).read(in));
      }
      in.leave();
      return record;
    }

    /** Avro's {@code equals} passes over a field whose order is "ignore". */
    @Override
    public int hash(@Nullable Object value) {
      IndexedRecord record = recordOf(value);
      return Nesting.deeper(
          () -> {
            int hash = 0;
            for (int i = 0; i < types.size(); i++) {
              if (fields.get(i).order() != Schema.Field.Order.IGNORE) {
                hash = 31 * hash + types.get(i).hash(record.get(i));
              }
            }
            return hash;
          });
    }

    @Override
    public Object json(@Nullable Object value) {
      IndexedRecord record = recordOf(value);
      return Nesting.deeper(
          () -> {
            Map<String, @Nullable Object> object = new LinkedHashMap<>();
            for (int i = 0; i < types.size(); i++) {
              object.put(fields.get(i).name(), types.get(i).json(record.get(i)));
            }
            return object;
          });
    }

    @Override
    public Object fromJson(@Nullable Object json, JsonSource source) {
      IndexedRecord record = (IndexedRecord) AvroNodes.construct(constructor);
      List<String> names = fields.stream().map(Schema.Field::name).toList();
      Map<Object, @Nullable Object> members = new LinkedHashMap<>(JsonTrees.object(json));
      for (Schema.Field field : fields) {
        if (!members.containsKey(field.name())) {
          if (!field.hasDefaultValue()) {
            throw JsonTrees.missing().within(field.name());
          }
          members.put(field.name(), field.defaultVal());
        }
      }
      return Nesting.deeper(
          () -> {
            JsonTrees.forEachMember(
                members,
                (name, value) -> {
                  int index = names.indexOf(name);
                  if (index < 0) {
                    source.unknown(record.getClass(), name, value, names);
                  } else {
                    record.put(index, types.get(index).fromJson(value, source));
                  }
                });
            return record;
          });
    }
  }

  /** A count, then the elements. */
  record Elements(AvroNode element) implements AvroNode {
    private static Collection<?> all(@Nullable Object value) {
      return AvroNode.as(Collection.class, value);
    }

    @Override
    public void write(WireWriter out, @Nullable Object value) {
      @Nullable Object[] elements = all(value).toArray();
      out.writeUnsigned(elements.length);
      for (Object each : elements) {
        element.write(out, each);
      }
    }

    @Override
    public Object read(WireReader in) {
      int count = in.readCount();
      List<@Nullable Object> elements = new ArrayList<>(count);
      while (elements.size() < count) {
        elements.add(element.read(in));
      }
      return elements;
    }

    @Override
    public int hash(@Nullable Object value) {
      int hash = 1;
      for (Object each : all(value)) {
        hash = 31 * hash + element.hash(each);
      }
      return hash;
    }

    @Override
    public Object json(@Nullable Object value) {
      List<@Nullable Object> elements = new ArrayList<>();
      all(value).forEach(each -> elements.add(element.json(each)));
      return elements;
    }

    @Override
    public Object fromJson(@Nullable Object json, JsonSource source) {
      return JsonTrees.mapElements(JsonTrees.array(json), each -> element.fromJson(each, source));
    }
  }

  /** A count, then keys and values in turn. */
  record Entries(AvroNode keys, AvroNode values) implements AvroNode {
    private static List<Map.Entry<?, ?>> all(@Nullable Object value) {
      Map<?, ?> map = AvroNode.as(Map.class, value);
      return new ArrayList<>(map.entrySet());
    }

    @Override
    public void write(WireWriter out, @Nullable Object value) {
      List<Map.Entry<?, ?>> entries = all(value);
      out.writeUnsigned(entries.size());
      for (Map.Entry<?, ?> entry : entries) {
        keys.write(out, entry.getKey());
        values.write(out, entry.getValue());
      }
    }

    @Override
    public Object read(WireReader in) {
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      int count = in.readCount();
      for (int i = 0; i < count; i++) {
        map.put(keys.read(in), values.read(in));
      }
      if (map.size() < count) {
        throw in.fault("a map holds a key twice");
      }
      return map;
    }

    @Override
    public int hash(@Nullable Object value) {
      int hash = 0;
      for (Map.Entry<?, ?> entry : all(value)) {
        hash += keys.hash(entry.getKey()) ^ values.hash(entry.getValue());
      }
      return hash;
    }

    @Override
    public Object json(@Nullable Object value) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : all(value)) {
        object.put(String.valueOf(keys.json(entry.getKey())), values.json(entry.getValue()));
      }
      return object;
    }

    @Override
    public Object fromJson(@Nullable Object json, JsonSource source) {
      return JsonTrees.readMap(
          json,
          name -> keys.fromJson(name, source),
          key -> keys.fromJson(key, source),
          value -> values.fromJson(value, source));
    }
  }

  /**
   * The branch's index, then the value. A union is generated as an {@code Object}, which may hold a
   * logical type's value unconverted. Then the index is greater by the number of branches.
   */
  record Union(Schema schema, SpecificData data, List<AvroNode> branches) implements AvroNode {
    private int indexOf(@Nullable Object value) {
      for (int i = 0; i < branches.size(); i++) {
        if (branches.get(i) instanceof AvroLeaves.Converted<?> branch
            && branch.type().isInstance(value)) {
          return i;
        }
      }
      try {
        int index = data.resolveUnion(schema, value);
        return isConverted(index) ? branches.size() + index : index;
      } catch (AvroRuntimeException e) {
        throw Misfits.expected(schema.getTypes().stream().map(Schema::getName).toList(), value);
      }
    }

    private boolean isConverted(int branch) {
      return schema.getTypes().get(branch).getLogicalType() != null
          && branches.get(branch) instanceof AvroLeaves.Converted;
    }

    private AvroNode nodeAt(int index) {
      AvroNode branch = branches.get(index % branches.size());
      return index >= branches.size() && branch instanceof AvroLeaves.Converted<?> converted
          ? converted.raw()
          : branch;
    }

    @Override
    public void write(WireWriter out, @Nullable Object value) {
      int index = indexOf(value);
      out.writeUnsigned(index);
      nodeAt(index).write(out, value);
    }

    @Override
    public @Nullable Object read(WireReader in) {
      int index = in.readBelow(2 * branches.size(), "a branch of a union");
      if (index >= branches.size() && !isConverted(index - branches.size())) {
        throw in.outOfRange(index, "a branch of a union");
      }
      return nodeAt(index).read(in);
    }

    @Override
    public int hash(@Nullable Object value) {
      return nodeAt(indexOf(value)).hash(value);
    }

    @Override
    public @Nullable Object json(@Nullable Object value) {
      return nodeAt(indexOf(value)).json(value);
    }

    /** JSON does not name the branch, so just one must fit. */
    @Override
    public @Nullable Object fromJson(@Nullable Object json, JsonSource source) {
      boolean isNull = json == null || json == JsonProperties.NULL_VALUE;
      List<AvroNode> possible =
          branches.stream().filter(each -> (each instanceof AvroLeaves.Null) == isNull).toList();
      if (possible.size() == 1) {
        return possible.get(0).fromJson(json, source);
      }
      List<@Nullable Object> readings = new ArrayList<>();
      for (AvroNode branch : possible) {
        try {
          readings.add(branch.fromJson(json, JsonSource.STRICT));
        } catch (JsonMisfit | InvalidValueException ofAnotherBranch) {
          // The count tells below.
        }
      }
      if (readings.size() != 1) {
        List<String> names = schema.getTypes().stream().map(Schema::getName).toList();
        throw JsonMisfit.expected("a value that fits exactly one of " + names, json);
      }
      return readings.get(0);
    }
  }
}
