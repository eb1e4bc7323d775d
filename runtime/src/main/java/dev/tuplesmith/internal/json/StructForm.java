package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.json.Dialect.Member;
import dev.tuplesmith.internal.json.Dialect.Members;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A schema, a record or a class: an object of its fields. A library that streams can take it member
 * by member.
 */
public final class StructForm implements Form {
  private record Plan(Members members, Map<String, Member> byName) {}

  private final StructCodec<Object> codec;
  private final JsonForm forms;
  private final Dialect dialect;
  private final boolean isClass;

  /** A race only repeats the work. */
  private @Nullable Plan plan;

  @SuppressWarnings("unchecked") // Each value is checked against its class.
  StructForm(Codec<?> codec, JsonForm forms, Dialect dialect) {
    this.codec = (StructCodec<Object>) codec;
    this.forms = forms;
    this.dialect = dialect;
    isClass = codec instanceof ClassCodec;
  }

  private Plan plan() {
    Plan known = plan;
    if (known == null) {
      known = makePlan();
      plan = known;
    }
    return known;
  }

  private Plan makePlan() {
    List<Member> own = new ArrayList<>();
    for (Field field : codec.fields()) {
      boolean isRequired = !field.isOptional() && !JsonForm.takesNull(field.codec());
      Form form = forms.of(field.codec());
      own.add(
          new Member(
              own.size(),
              field,
              field.name(),
              field.aliases(),
              form,
              v -> false,
              true,
              isRequired));
    }
    Members members = dialect.membersOf(codec, own);
    Map<String, Member> byName =
        members.anyCase() ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new HashMap<>();
    for (Member member : members.all()) {
      if (byName.put(member.name(), member) != null) {
        throw JsonMisfit.of("two fields of " + codec + " have the JSON name " + member.name());
      }
    }
    members.all().forEach(each -> each.aliases().forEach(name -> byName.putIfAbsent(name, each)));
    return new Plan(members, byName);
  }

  /** In the order in which they are written. */
  public List<Member> members() {
    return plan().members().all();
  }

  /** The member with this name or alias, if any. */
  public @Nullable Member member(String name) {
    return plan().byName().get(name);
  }

  @Override
  public Object write(@Nullable Object value) {
    if (value == null || !codec.javaType().isInstance(value)) {
      throw Misfits.expected(codec, value);
    }
    return Nesting.deeper(() -> object(isClass ? codec.accept(value, 0) : value));
  }

  public Map<String, @Nullable Object> object(Object value) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (Member member : members()) {
      Object json = write(member, value);
      if (json != Field.UNSET) {
        object.put(member.name(), json);
      }
    }
    return object;
  }

  /** The JSON of one member of a value, or {@link Field#UNSET} if it is left out. */
  public @Nullable Object write(Member member, Object value) {
    try {
      Object held = codec.get(value, member.index());
      return member.omits().test(held) ? Field.UNSET : member.form().write(held);
    } catch (RuntimeException e) {
      throw discreet(JsonMisfit.from(e).within(member.name(), member.field()));
    }
  }

  @Override
  public Object read(@Nullable Object json, JsonSource source) {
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
    members()
        .forEach(each -> put(fields, each.name(), values.get(each.index()), JsonSource.STRICT));
    return finish(fields, JsonSource.STRICT);
  }

  /** The fields of a value of which nothing has been read. */
  public @Nullable Object[] start() {
    @Nullable Object[] fields = new Object[codec.fields().size()];
    Arrays.fill(fields, Field.UNSET);
    return fields;
  }

  /** Reads one member into the fields. */
  public void put(
      @Nullable Object[] fields, String name, @Nullable Object json, JsonSource source) {
    Plan known = plan();
    Member member = known.byName().get(name);
    try {
      if (member == null) {
        if (!known.members().ignores().test(name)) {
          source.unknown(codec.javaType(), name, json, known.byName().keySet());
        }
      } else if (member.isRead()) {
        if (fields[member.index()] != Field.UNSET) {
          throw JsonTrees.repeated();
        }
        fields[member.index()] = read(member, json, source);
      }
    } catch (RuntimeException e) {
      throw discreet(JsonMisfit.from(e).within(name, member == null ? null : member.field()));
    }
  }

  private @Nullable Object read(Member member, @Nullable Object json, JsonSource source) {
    boolean asksForDefault = json == null && !isClass && member.field().isOptional();
    return asksForDefault ? null : member.form().read(json, source);
  }

  /** Makes the value. A class's field that was left out stays as its constructor set it. */
  public Object finish(@Nullable Object[] fields, JsonSource source) {
    for (Member member : members()) {
      if (fields[member.index()] != Field.UNSET) {
        continue;
      }
      if (member.isRequired()) {
        throw JsonTrees.missing().within(member.name(), member.field());
      } else if (!member.field().isOptional()) {
        fields[member.index()] = forms.of(member.field().codec()).read(null, source);
      } else if (!isClass) {
        fields[member.index()] = null;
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
