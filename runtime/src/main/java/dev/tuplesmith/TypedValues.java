package dev.tuplesmith;

import com.esotericsoftware.kryo.DefaultSerializer;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.builtin.AsSent;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.storm.DiscreetList;
import dev.tuplesmith.internal.storm.LocalMode;
import dev.tuplesmith.internal.storm.TextMakers;
import dev.tuplesmith.wire.InvalidValueException;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A schema's value as the list that Storm emits. Untyped code sees what it would in {@code new
 * Values(...)}: boxed primitives, null for an empty {@code Optional}, and collections of the class
 * that was sent. It equals any list with equal elements. A {@code URL} is compared and hashed as
 * its text, since its own methods look up its host.
 *
 * <p>This is also the form in which to keep a value in Storm's state, since it can be read after
 * the schema has changed. Never use it as a state key: those are looked up by their bytes.
 *
 * @param <T> the schema's type
 */
@DefaultSerializer(TypedValuesSerializer.class)
@SuppressWarnings("serial") // It is written as a frame.
public final class TypedValues<T> extends AbstractList<@Nullable Object>
    implements RandomAccess, Serializable {
  private static final long serialVersionUID = 1;
  private final Schema<T> schema;

  /**
   * The value, or {@link Opened}. With a field for each, every tuple would be a third larger. It is
   * marked, so that a list that stands inside another value is not shown as its bare elements.
   */
  @Sensitive private Object content;

  /** The value, and those fields that untyped code has asked for and may have changed. */
  private static final class Opened {
    final Object value;
    final @Nullable AsSent[] fields;

    Opened(Object value, int size) {
      this.value = value;
      fields = new AsSent[size];
    }
  }

  TypedValues(Schema<T> schema, T value) {
    this.schema = schema;
    content = value;
  }

  /** Notes that another version of the schema wrote the frame, before anyone else sees the list. */
  TypedValues<T> migrated() {
    // The list never changes, so this count is free. A field of our own would make it larger.
    modCount = 1;
    return this;
  }

  boolean isMigrated() {
    return modCount != 0;
  }

  /**
   * The typed values in a tuple's {@code getValues()}, or null if it is an untyped list. Unlike
   * {@code instanceof}, this sees through the wrapper that Storm adds in local mode.
   */
  public static @Nullable TypedValues<?> unwrap(List<?> values) {
    if (values instanceof TypedValues<?> typed) {
      return typed;
    }
    // Our spliterator knows its owner.
    return LocalMode.spliteratorInside(values) instanceof Owned owned ? owned.owner : null;
  }

  /** The schema of the value. */
  public Schema<T> schema() {
    return schema;
  }

  /** The value, which all readers in one worker share. */
  public T value() {
    return isChanged() ? schema.codec().assemble(typedFields()) : emitted();
  }

  @SuppressWarnings("unchecked") // The constructor took a T.
  private T emitted() {
    Object now = content;
    return (T) (now instanceof Opened opened ? opened.value : now);
  }

  /** Whether untyped code has changed a collection, which then travels on, as in plain Storm. */
  boolean isChanged() {
    return content instanceof Opened
        && IntStream.range(0, size()).anyMatch(i -> changed(i) != null);
  }

  private synchronized @Nullable AsSent changed(int index) {
    AsSent field = ((Opened) content).fields[index];
    return field != null && field.mayHaveChanged() ? field : null;
  }

  /** For a reader that accepts the field, and so has no use for the class that was sent. */
  @Nullable Object typedField(int index) {
    AsSent changed = content instanceof Opened ? changed(index) : null;
    return changed != null ? changed.value() : schema.codec().get(emitted(), index);
  }

  private @Nullable Object[] typedFields() {
    @Nullable Object[] fields = new Object[size()];
    Arrays.setAll(fields, this::typedField);
    return fields;
  }

  @Override
  public @Nullable Object get(int index) {
    Object held = schema.codec().get(emitted(), index);
    return held != null && schema.holdsSnapshots(index) ? asSent(index).value() : held;
  }

  /** Every untyped reader gets the same object, as it would from {@code new Values(...)}. */
  private synchronized AsSent asSent(int index) {
    Opened opened = content instanceof Opened known ? known : new Opened(content, size());
    content = opened;
    AsSent field = opened.fields[index];
    if (field == null) {
      StructCodec<T> codec = schema.codec();
      field = new AsSent(codec.fields().get(index).codec(), codec.get(emitted(), index));
      opened.fields[index] = field;
    }
    return field;
  }

  @Override
  public int size() {
    return schema.fields().size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!schema.holdsUrl() || !(other instanceof List<?> list)) {
      return super.equals(other);
    }
    List<Codec<?>> types = schema.codec().parts();
    try {
      return list.size() == size()
          && IntStream.range(0, size()).allMatch(i -> same(types.get(i), get(i), list.get(i)));
    } catch (InvalidValueException ofAnotherType) {
      return false;
    }
  }

  private static <V extends @Nullable Object> boolean same(
      Codec<V> type, @Nullable Object left, @Nullable Object right) {
    return type.equal(type.accept(left, 0), type.accept(right, 0));
  }

  @Override
  public int hashCode() {
    return schema.holdsUrl() ? schema.codec().hash(value()) : Arrays.hashCode(toArray());
  }

  boolean mayShowSecret() {
    return schema.mayHoldSecrets() && schema.codec().mayShowSecret(emitted());
  }

  /**
   * As any list's, but with sensitive fields hidden. Storm logs this with {@code topology.debug}.
   */
  @Override
  public String toString() {
    return mustHide() ? shownFields().toString() : super.toString();
  }

  /** A user's own class of collection may have a sensitive field, which no schema knows. */
  private boolean mustHide() {
    return mayShowSecret()
        || IntStream.range(0, size())
            .filter(schema::holdsSnapshots)
            .anyMatch(i -> Secrets.mayBeIn(get(i)));
  }

  /** The cheap part of {@link #mustHide}, which spares most lists the look at their caller. */
  private boolean mayHaveToHide() {
    boolean may = schema.mayHoldSecrets();
    for (int i = 0; !may && i < size(); i++) {
      may = schema.holdsSnapshots(i) && asSent(i).holdsForeignCollection();
    }
    return may;
  }

  private List<@Nullable Object> shownFields() {
    return IntStream.range(0, size())
        .<@Nullable Object>mapToObj(i -> schema.codec().showField(i, typedField(i)))
        .toList();
  }

  @Override
  public Iterator<@Nullable Object> iterator() {
    boolean hides = mayHaveToHide() && TextMakers.isCaller() && mustHide();
    return hides ? shownFields().iterator() : super.iterator();
  }

  /** The reversed view of JDK 21 starts at the end. */
  @Override
  public ListIterator<@Nullable Object> listIterator(int index) {
    boolean hides = index == size() && mayHaveToHide() && TextMakers.isCaller() && mustHide();
    return hides ? shownFields().listIterator(index) : super.listIterator(index);
  }

  @Override
  public List<@Nullable Object> subList(int from, int to) {
    List<@Nullable Object> fields = super.subList(from, to);
    return mayHaveToHide()
        ? new DiscreetList(fields, () -> mustHide() ? shownFields().subList(from, to) : fields)
        : fields;
  }

  /** This is how a list is copied, which need not pay for the look at the caller. */
  @Override
  public @Nullable Object[] toArray() {
    @Nullable Object[] fields = new Object[size()];
    Arrays.setAll(fields, this::get);
    return fields;
  }

  @Override
  public Spliterator<@Nullable Object> spliterator() {
    return new Owned(this);
  }

  private Object writeReplace() {
    return new SerialFrame(this, false);
  }

  private static final class Owned extends Spliterators.AbstractSpliterator<@Nullable Object> {
    private final TypedValues<?> owner;
    private int next;

    Owned(TypedValues<?> owner) {
      super(owner.size(), ORDERED | IMMUTABLE);
      this.owner = owner;
    }

    @Override
    public boolean tryAdvance(Consumer<? super @Nullable Object> action) {
      if (next == owner.size()) {
        return false;
      }
      action.accept(owner.get(next++));
      return true;
    }
  }
}
