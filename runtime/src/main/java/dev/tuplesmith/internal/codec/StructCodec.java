package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.type.ClassFile;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The base of the codec that is generated for a schema or a nested record: its fields in order,
 * with no tags.
 *
 * @param <T> the schema or record
 */
public abstract class StructCodec<T> extends Codec<T> {
  private final Class<?> implementation;

  /** A generated class's values were checked when they were built; a record's were not. */
  private final boolean generated;

  // These are worked out on first use, when recursive types can be named. A race does no harm.
  private @Nullable List<Field> fields;
  private @Nullable Boolean isRecordWithSnapshots;
  private @Nullable Boolean countsLevels;

  /** One more than the number of fields that have parts; 0 until the loaded class is verified. */
  private int branches;

  /** Whether the record's constructor has been seen to replace a snapshot. */
  private boolean replacesSnapshots;

  /** Takes the declared type, and the class of the values that this codec creates. */
  protected StructCodec(Class<?> type, Class<?> implementation) {
    super(Kind.STRUCT, type);
    this.implementation = implementation;
    generated = type != implementation;
  }

  /** Lists the fields, in order. */
  protected abstract List<Field> listFields();

  /** A record's components when it was compiled, in order, each as in {@code double lat}. */
  protected List<String> components() {
    return List.of();
  }

  /** Whether this is a record that holds a snapshot at some depth. */
  public final boolean isRecordWithSnapshots() {
    Boolean known = isRecordWithSnapshots;
    if (known == null) {
      known =
          isGeneratedForRecord()
              && reachable().stream()
                  .anyMatch(type -> type.kind().isCollectionOrMap() && !type.isShared());
      isRecordWithSnapshots = known;
    }
    return known;
  }

  private boolean isGeneratedForRecord() {
    return !generated && !checksAsItWrites();
  }

  private int fieldsWithParts() {
    return (int)
        parts().stream().map(Codec::present).filter(type -> !type.parts().isEmpty()).count();
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return implementation;
  }

  @Override
  public void verifyLoadedClass() {
    if (isGeneratedForRecord()) {
      LoadedRecord.verify(implementation, components(), fields());
    }
  }

  /** An accessor that a parent interface has gained has no field, and no implementation. */
  @Override
  public final List<String> changedMembers() {
    return Stream.of(implementation.getMethods())
        .filter(method -> generated && Modifier.isAbstract(method.getModifiers()))
        .map(method -> method.getName() + "()")
        .sorted()
        .toList();
  }

  /** Takes the depth of the fields. The first value is the first use of the loaded class. */
  private int branch(int depth) {
    int known = branches;
    if (known == 0) {
      verifyLoadedClass();
      known = 1 + fieldsWithParts();
      branches = known;
    }
    return Expansion.branch(depth, known - 1);
  }

  /** The value of one field as untyped code sees it: boxed, and null for an empty optional. */
  public abstract @Nullable Object get(T value, int index);

  /** Creates a value from accepted fields, in which null asks for a default. */
  protected abstract T create(@Nullable Object[] fields);

  /**
   * Writes an accepted value as a whole frame. A schema's generated codec repeats its fields here,
   * since the JIT keeps a writer in registers only if one method makes it and uses it. The value is
   * an {@code Object} to spare a bridge method, which would count against the depth of inlining.
   */
  public void writeFrame(Kryo kryo, Output output, int fingerprint, Object value) {
    WireWriter out = new WireWriter(kryo, output, fingerprint);
    erased().write(out, value);
    out.finish();
  }

  /** Reads the fields that follow a fingerprint; overridden as {@link #writeFrame} is. */
  public Object readFrame(Kryo kryo, Input input) {
    WireReader in = new WireReader(kryo, input);
    return in.finish(read(in));
  }

  /**
   * Starts each {@code write}. In a tagged frame it writes the struct's tag, and for a value that
   * is more than this type's fields, the value too.
   *
   * @return whether the value is written
   */
  protected final boolean writeAsOpen(WireWriter out, T value) {
    return (out.isTagged() || (generated && value.getClass() != implementation))
        && writeTag(out, value);
  }

  private boolean writeTag(WireWriter out, T value) {
    StructCodec<T> child = childOf(value);
    if (!out.isTagged()) {
      if (child != null) {
        throw new TagsNeeded();
      }
      return false;
    } else if (child == null && !Handover.of(out.kryo()).takes(this)) {
      out.writeByte(Slot.EXACT_TAG);
      return false;
    }
    NestedSchemas.Directory directory = NestedSchemas.directory();
    Object whole = child == null ? directory.asSent(this, value) : child.accept(value, 0);
    directory.writeOpen(out, javaType(), whole);
    return true;
  }

  /** Starts each {@code read}: what {@link #writeAsOpen} wrote, or null if the fields follow. */
  @SuppressWarnings("unchecked") // It is of the declared class.
  public final @Nullable T readAsOpen(WireReader in) {
    byte tag = in.isTagged() ? in.readByte() : Slot.EXACT_TAG;
    return tag == Slot.EXACT_TAG
        ? null
        : (T) NestedSchemas.directory().readOpen(in, javaType(), tag);
  }

  private @Nullable StructCodec<T> childOf(T value) {
    return generated && value.getClass() != implementation ? childFor(value.getClass()) : null;
  }

  /** The schema that extends this interface and takes the objects of that class, if any. */
  @SuppressWarnings("unchecked") // It is given only values of its own.
  public final @Nullable StructCodec<T> childFor(Class<?> type) {
    return generated ? (StructCodec<T>) NestedSchemas.childOf(javaType(), type) : null;
  }

  /** The value with only this schema's fields, which are all that a stream of it has. */
  public final T withOwnFields(T value) {
    return childOf(value) == null ? value : assemble(flatten(value));
  }

  /** The accepted value, or a copy if that was shared and its sender may go on using it. */
  public T fixed(T value) {
    return replacesSnapshots && holdsOwnCollection(value) ? snapshot(value, 0) : value;
  }

  /** Whether a record holds a mutable collection in a field that would otherwise be a snapshot. */
  public final boolean holdsOwnCollection(T value) {
    for (int i = 0; i < fields().size(); i++) {
      Object held = get(value, i);
      if (held != null && codecOf(i).present().erased().isOwnCollection(held)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it is marked as a schema, and not only the type of a schema's field. */
  public final boolean isSchema() {
    return NestedSchemas.directory().writerOf(implementation) != null;
  }

  /** The value itself if it is valid and can no longer change, or else such a copy of it. */
  protected T snapshot(T value, int depth) {
    @Nullable Object[] flat = flatten(value);
    T copy = assemble(flat, depth);
    for (int i = 0; !generated && i < flat.length; i++) {
      requireKept(i, flat[i], get(copy, i));
    }
    return copy;
  }

  /**
   * For {@link #snapshot}: takes what a record held in a field, and what one holds that was made
   * from it. Each receiver makes such a one, so the constructor must leave its own work alone.
   */
  protected final void requireKept(int field, @Nullable Object given, @Nullable Object held) {
    if (held != given && given != null) {
      requireEqual(field, given, held);
    }
  }

  /** As for an object. */
  protected final void requireKept(int field, long given, long held) {
    if (held != given) {
      throw changedAgain(field);
    }
  }

  /** As for an object. */
  protected final void requireKept(int field, double given, double held) {
    if (Double.compare(held, given) != 0) {
      throw changedAgain(field);
    }
  }

  /** As for an object. */
  protected final void requireKept(int field, boolean given, boolean held) {
    if (held != given) {
      throw changedAgain(field);
    }
  }

  /** A defensive copy of what Kryo writes may have no {@code equals} by which to know it. */
  private void requireEqual(int field, Object given, @Nullable Object held) {
    Codec<@Nullable Object> type = codecOf(field);
    if (!replacesSnapshots && type.present().kind().isCollectionOrMap()) {
      replacesSnapshots = true;
    }
    if (held == null
        || (!type.equal(given, held)
            && type.reachable().stream()
                .noneMatch(part -> part.isOpaque() || part.kind() == Kind.OPEN))) {
      throw changedAgain(field);
    }
  }

  private InvalidValueException changedAgain(int field) {
    return Misfits.of(
            "the constructor of %s changes it each time that it runs, and it runs again for each copy and each receiver. Make that change in a static factory method."
                .formatted(this))
        .within(fields().get(field).name());
  }

  /** For {@link #snapshot}: the accepted form of one field. */
  protected static <V extends @Nullable Object> V acceptField(
      Codec<V> codec, @Nullable Object value, String name, int depth) {
    return codec.accept(value, name, depth);
  }

  /** For {@link #snapshot}: refuses null in a field that needs no other check. */
  protected static void requireField(@Nullable Object value, String name) {
    if (value == null) {
      throw Misfits.of("it is required, but is null").within(name);
    }
  }

  /** The class of the values that this codec creates. */
  public final Class<?> implementation() {
    return implementation;
  }

  /** The fields, in order. */
  public final List<Field> fields() {
    List<Field> known = fields;
    if (known == null) {
      known = List.copyOf(listFields());
      fields = known;
    }
    return known;
  }

  @Override
  public final List<Codec<?>> parts() {
    return fields().stream().<Codec<?>>map(Field::codec).toList();
  }

  @Override
  public final boolean isOptional(int field) {
    return fields().get(field).isOptional();
  }

  @Override
  public final List<String> aliases(int field) {
    return fields().get(field).aliases();
  }

  @Override
  public final List<String> names() {
    return fields().stream().map(Field::name).toList();
  }

  /**
   * Creates a value from what untyped code holds for each field, overwriting the array.
   *
   * @throws InvalidValueException if one does not fit
   */
  public final T assemble(@Nullable Object[] flat) {
    try {
      return assembleWatched(flat);
    } catch (InvalidValueException e) {
      throw discreet(e);
    }
  }

  private T assembleWatched(@Nullable Object[] flat) {
    try {
      return assemble(flat, branch(Expansion.WATCHED + 1));
    } catch (Expansion.Suspected large) {
      for (int i = 0; i < flat.length; i++) {
        Expansion.measure(codecOf(i), flat[i], fields().get(i).name());
      }
      return assemble(flat, 1);
    }
  }

  private T assemble(@Nullable Object[] flat, int depth) {
    List<Field> all = fields();
    for (int i = 0; i < flat.length; i++) {
      Field field = all.get(i);
      flat[i] = field.orDefault(flat[i], javaType());
      if ((flat[i] != null && flat[i] != Field.UNSET) || !field.isOptional()) {
        flat[i] = field.codec().accept(flat[i], field.name(), depth);
      }
    }
    return create(flat);
  }

  /** For a record's builder: what it was given for a field, or else that field's default. */
  @SuppressWarnings({"unchecked", "NullAway"}) // The builder names the field's own type.
  public final <V> V orDefault(int index, @Nullable V given) {
    Field field = fields().get(index);
    return given != null
        ? given
        : (V) field.codec().accept(field.orDefault(null, javaType()), field.name());
  }

  /** Creates a value that holds exactly these fields, which nothing checks or copies. */
  public final T withFields(@Nullable Object[] flat) {
    return create(flat);
  }

  /** The value of each field. */
  public final @Nullable Object[] flatten(T value) {
    @Nullable Object[] flat = new Object[fields().size()];
    for (int i = 0; i < flat.length; i++) {
      flat[i] = get(value, i);
    }
    return flat;
  }

  @Override
  @SuppressWarnings("unchecked") // The snapshot checks each field that has a type argument.
  public T accept(@Nullable Object value, int depth) {
    if (value == null || (value.getClass() != implementation && !javaType().isInstance(value))) {
      throw Misfits.expected(this, value);
    }
    int level = Expansion.level(depth) + 1;
    if (level > Limits.MAX_DEPTH) {
      throw Misfits.tooDeep();
    } else if (!DeepStack.hasRoomFor(level)) {
      return DeepStack.run(() -> accept(value, depth));
    }
    if (generated && value.getClass() == implementation) {
      return (T) value;
    }
    StructCodec<T> child = childOf((T) value);
    if (child != null) {
      return child.accept(value, depth);
    }
    T copy = snapshot((T) value, branch(depth + 1));
    // A constructor that makes mutable collections allows no snapshot, and a change to a mere copy
    // would be lost. So such a record is shared, and is fixed only as it is written.
    boolean isShared =
        replacesSnapshots && holdsOwnCollection(copy) && holdsOwnCollection((T) value);
    return isShared ? (T) value : copy;
  }

  @Override
  public void visitParts(T value, PartVisitor visitor) {
    StructCodec<T> child = childOf(value);
    if (child != null) {
      visitor.visit("", child, value);
      return;
    }
    for (int i = 0; i < fields().size(); i++) {
      visitor.visit(fields().get(i).name(), codecOf(i), get(value, i));
    }
  }

  @Override
  public boolean equal(T left, T right) {
    StructCodec<T> child = childOf(left);
    if (child != null || childOf(right) != null) {
      return child != null && child.equals(childOf(right)) && child.equal(left, right);
    }
    return countsLevels()
        ? left == right || Nesting.deeper(() -> equalFields(left, right))
        : equalFields(left, right);
  }

  /** Only a type that holds itself can go deep. The codec of a class counts its own levels. */
  private boolean countsLevels() {
    Boolean known = countsLevels;
    if (known == null) {
      known = !isShared() && reachable().stream().anyMatch(type -> type.parts().contains(this));
      countsLevels = known;
    }
    return known;
  }

  private boolean equalFields(T left, T right) {
    @Nullable Object[] lefts = flatten(left);
    @Nullable Object[] rights = flatten(right);
    for (int i = 0; i < lefts.length; i++) {
      if (!codecOf(i).equal(lefts[i], rights[i])) {
        return false;
      }
    }
    return true;
  }

  /** The formula of a record's own hash, so that Storm's grouping on one picks the same task. */
  @Override
  public int hash(T value) {
    return countsLevels() ? Nesting.deeper(() -> hashFields(value)) : hashFields(value);
  }

  private int hashFields(T value) {
    int hash = 0;
    @Nullable Object[] flat = flatten(value);
    for (int i = 0; i < flat.length; i++) {
      hash = 31 * hash + codecOf(i).hash(flat[i]);
    }
    return hash;
  }

  /** The value in the style of a record's {@code toString}, with the content of arrays. */
  @Override
  public String show(T value) {
    return countsLevels() ? Nesting.show(() -> showFields(value)) : showFields(value);
  }

  @Override
  public final String showFields(T value) {
    StringJoiner text = new StringJoiner(", ", this + "[", "]");
    @Nullable Object[] flat = flatten(value);
    for (int i = 0; i < flat.length; i++) {
      text.add(fields().get(i).name() + "=" + showField(i, flat[i]));
    }
    return text.toString();
  }

  @Override
  public final String showField(int index, @Nullable Object held) {
    if (fields().get(index).isSensitive()) {
      return Withheld.VALUE;
    }
    return held == null ? "null" : codecOf(index).showPart(held);
  }

  @Override
  public final boolean hasSensitiveField() {
    return fields().stream().anyMatch(Field::isSensitive);
  }

  @Override
  public String showPart(T value) {
    StructCodec<T> child = childOf(value);
    if (child != null) {
      return child.showPart(value);
    }
    return implementation.isRecord()
            && ClassFile.recordHasOwn(implementation, "toString")
            && !mayShowSecret(value)
        ? String.valueOf(value)
        : show(value);
  }

  private Codec<@Nullable Object> codecOf(int index) {
    return fields().get(index).codec().erased();
  }
}
