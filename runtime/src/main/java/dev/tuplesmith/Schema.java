package dev.tuplesmith;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.TagsNeeded;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WriteFault;
import dev.tuplesmith.internal.codec.builtin.AsSent;
import dev.tuplesmith.internal.codec.bytes.FrameHeader;
import dev.tuplesmith.internal.codec.opaque.CopyingKryo;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Nesting;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.frame.Catalog;
import dev.tuplesmith.internal.frame.Definition;
import dev.tuplesmith.internal.frame.TaggedFrames;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import java.io.Serializable;
import java.net.URL;
import java.util.List;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.ITuple;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * The fields and types of a stream: the {@code SCHEMA} of a generated class. There is one instance
 * for each schema, also after Java serialization.
 *
 * @param <T> the annotated interface or record
 */
@SuppressWarnings("serial") // Only the generated class is written.
public final class Schema<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final Definition<T> definition;
  private final String simpleName;
  private final int fingerprint;
  private final Fields fields;
  private final StructCodec<T> codec;
  private final TupleReader<T> reader;

  // These are settled on first use, when nested schemas exist too. A race only repeats the work.
  private boolean verified;
  private boolean neverTagged;
  private @Nullable Boolean holdsUrl;
  private @Nullable Boolean mayHoldSecrets;
  private volatile boolean @Nullable [] holdsSnapshots;
  private @Nullable Class<?> shareable;

  private Schema(
      Class<?> generated, String name, int fingerprint, Fields fields, StructCodec<T> codec) {
    definition = new Definition<>(generated, name, fingerprint, codec, this);
    simpleName = codec.toString();
    this.fingerprint = fingerprint;
    this.fields = fields;
    this.codec = codec;
    reader = new TupleReader<>(codec, fields);
  }

  /** For generated code: creates the one schema of a generated class. */
  public static <T> Schema<T> define(
      Class<?> generated, String name, int fingerprint, Fields fields, StructCodec<T> codec) {
    Schema<T> schema = new Schema<>(generated, name, fingerprint, fields, codec);
    Catalog.add(schema.definition);
    return schema;
  }

  @SuppressWarnings("unchecked") // Each definition is made by its schema.
  static <T> Schema<T> of(Definition<T> definition) {
    return (Schema<T>) definition.schema();
  }

  /** The schema's identity in stored data. */
  public String name() {
    return definition.name();
  }

  /** The hash of this version's descriptor, which each of its frames carries. */
  public int fingerprint() {
    return fingerprint;
  }

  /** The field names, in order. */
  public Fields fields() {
    return fields;
  }

  /** For generated code and the runtime: the fields with their types. */
  public StructCodec<T> codec() {
    return codec;
  }

  /** This schema on the default stream. */
  public TypedStream<T> stream() {
    return stream(Utils.DEFAULT_STREAM_ID);
  }

  /** This schema on a named stream. */
  public TypedStream<T> stream(String id) {
    return new TypedStream<>(this, id, false);
  }

  /** Tells the topology check that a bolt reads all its inputs as this schema. */
  public void reads(OutputFieldsDeclarer declarer) {
    reads(declarer, null, null);
  }

  /**
   * Tells the topology check that a bolt reads some of its inputs as this schema. A null component
   * or stream means any.
   */
  public void reads(
      OutputFieldsDeclarer declarer, @Nullable String component, @Nullable String streamId) {
    if (declarer instanceof SchemaDeclarer recorder) {
      recorder.reads(this, component, streamId);
    }
  }

  /**
   * The value as a list for any {@code emit}. A {@code List}, {@code Set} or {@code Map} becomes a
   * snapshot. The value's own fields are fixed now, and the objects in them are shared.
   *
   * @throws InvalidValueException if a required field is null
   */
  public TypedValues<T> values(T value) {
    return new TypedValues<>(this, asEmitted(value));
  }

  T asEmitted(T value) {
    return isShareable(value) ? value : codec.fixed(accept(value));
  }

  /** Whether the value was checked when it was built. */
  @SuppressWarnings("RedundantNullCheck") // A caller's null is left for the codec to name.
  private boolean isShareable(T value) {
    return value != null && value.getClass() == shareable;
  }

  private T accept(T value) {
    if (shareable == null && codec.implementation() != codec.javaType()) {
      shareable = codec.implementation();
    }
    return codec.withOwnFields(codec.accept(value, simpleName));
  }

  /**
   * A deep copy, which shares nothing mutable with the value. It is what a reader in another worker
   * would get, so a class's {@code transient} fields are not copied. What Kryo would write is
   * copied by its field's copier, or else by {@link Kryo#copy}.
   *
   * @throws InvalidValueException if the value does not fit, or is cyclic
   */
  public T copy(T value) {
    T accepted = accept(value);
    verify();
    return DeepStack.ifNeeded(() -> copyOf(accepted));
  }

  private T copyOf(T accepted) {
    return CopyingKryo.lend(
        kryo -> {
          Output output = new Output(256, -1);
          TaggedFrames.write(definition, kryo, output, accepted);
          Input input = new Input(output.getBuffer(), 0, output.position());
          FrameHeader.read(input);
          try {
            WireReader in = new WireReader(kryo, input);
            in.setTagged(true);
            return codec.read(in);
          } catch (RuntimeException e) {
            throw codec.mayShowSecret(accepted) ? Misfits.withoutValues(e) : e;
          }
        });
  }

  /**
   * The value in the style of a record's {@code toString}, with its sensitive fields hidden. A
   * record or a class that has such a field should return this from its own {@code toString}.
   */
  public String show(T value) {
    return Nesting.show(() -> codec.showFields(value));
  }

  /**
   * Reads a tuple from any producer, by the names that its stream declares.
   *
   * @throws SchemaMismatchException if it does not fit
   */
  public T from(ITuple tuple) {
    return reader.read(tuple);
  }

  /**
   * Reads values that were kept without their tuple: typed values by their schema's names, any
   * other list by position.
   *
   * @throws SchemaMismatchException if they do not fit
   */
  public T from(List<?> values) {
    return reader.read(values);
  }

  /**
   * The grouping key for the field with this name in Storm. The generated {@code Keys} hold them
   * all.
   *
   * @throws IllegalArgumentException if there is no such field
   */
  public Key<T> key(String field) {
    if (!fields.contains(field)) {
      throw new IllegalArgumentException(this + " has no field '" + field + "', only " + fields);
    }
    return new Key<>(this, field);
  }

  /**
   * Checks that this schema's descriptor is on the class path, is no other schema's, and still
   * describes the loaded classes. The first frame that is written does this by itself.
   *
   * @throws dev.tuplesmith.wire.WireFormatException if not
   */
  public void verify() {
    if (!verified) {
      Catalog.verify(definition);
      neverTagged = !Handover.mayMatterIn(codec);
      verified = true;
    }
  }

  /** For generated code: what Java serialization writes in place of a value. */
  public Serializable serialForm(T value) {
    return new SerialFrame(new TypedValues<>(this, value), true);
  }

  /** Takes an accepted value of this schema, and the serializer that serves this Kryo. */
  void writeFrame(Kryo kryo, Output output, Object value, TypedValuesSerializer frames) {
    verify();
    if (!neverTagged && frames.needsTags(kryo, this)) {
      TaggedFrames.write(definition, kryo, output, value);
      return;
    }
    try {
      codec.writeFrame(kryo, output, fingerprint, value);
    } catch (DeepStack.Needed deep) {
      // A call that the JIT could compile here would make it allocate every value that is written.
      DeepStack.run(
          () -> {
            writeFrame(kryo, output, value, frames);
            return output;
          });
    } catch (TagsNeeded e) {
      TaggedFrames.write(definition, kryo, output, value);
    } catch (RuntimeException e) {
      throw WriteFault.explain(kryo, codec, value, e);
    }
  }

  boolean holdsUrl() {
    Boolean known = holdsUrl;
    if (known == null) {
      known =
          codec.reachable().stream()
              .anyMatch(c -> c.kind() == Kind.ADAPTED && c.javaType() == URL.class);
      holdsUrl = known;
    }
    return known;
  }

  boolean mayHoldSecrets() {
    Boolean known = mayHoldSecrets;
    if (known == null) {
      known =
          codec.holdsSecrets()
              || codec.isShared()
              || codec.reachable().stream()
                  .flatMap(type -> type.parts().stream())
                  .anyMatch(Schema::mayHoldMoreThanDeclared);
      mayHoldSecrets = known;
    }
    return known;
  }

  /** A subclass, a child schema or a transient field can bring a secret of its own. */
  private static boolean mayHoldMoreThanDeclared(Codec<?> type) {
    return type.isShared()
        || type.isOpaque()
        || (type.kind() == Kind.STRUCT && type.javaType().isInterface())
        || Secrets.isMarked(type.javaType());
  }

  /** Whether untyped code may see this field otherwise than typed code does. */
  boolean holdsSnapshots(int field) {
    boolean[] known = holdsSnapshots;
    if (known == null) {
      known = new boolean[fields.size()];
      for (int i = 0; i < known.length; i++) {
        known[i] = AsSent.mayDiffer(codec.fields().get(i).codec());
      }
      holdsSnapshots = known;
    }
    return known[field];
  }

  Class<?> generatedClass() {
    return definition.generated();
  }

  ClassLoader classLoader() {
    return definition.classLoader();
  }

  private Object writeReplace() {
    return new SerialForm(definition.generated());
  }

  /** The simple name of the annotated type. */
  @Override
  public String toString() {
    return simpleName;
  }

  private record SerialForm(Class<?> generated) implements Serializable {
    private Object readResolve() {
      return of(Catalog.schemaOf(generated));
    }
  }
}
