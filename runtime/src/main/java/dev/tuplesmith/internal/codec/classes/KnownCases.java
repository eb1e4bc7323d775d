package dev.tuplesmith.internal.codec.classes;

import static java.lang.invoke.MethodType.methodType;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Handover;
import dev.tuplesmith.internal.codec.NestedSchemas;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.type.Kind;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A switch over the first few classes that one field has met, with the field's codec as its
 * default. A thread that does not yet see a new case gets the same result from the codec.
 */
final class KnownCases {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
  private static final int MAX_CASES = 8;

  /** The JIT stops inlining into a method that has grown too large. */
  private static final int MAX_INLINED_FIELDS = 16;

  /** What stands before an object's fields. */
  private enum Prefix {
    NONE,
    EXACT,
    SCHEMA
  }

  /**
   * One class, in a frame without tags.
   *
   * @param mayNeedTags the class's codec, if it has a frame of its own in which Kryo may have a say
   */
  @SuppressWarnings("UnusedMethod") // Handles call them.
  private record Case(
      Class<?> type,
      Prefix prefix,
      int fingerprint,
      @Nullable Codec<?> mayNeedTags,
      FieldCoding fields) {

    boolean takes(WireWriter out, @Nullable Object value) {
      return value != null
          && value.getClass() == type
          && !out.isTagged()
          && (mayNeedTags == null || !Handover.of(out.kryo()).needsTags(mayNeedTags));
    }

    void write(WireWriter out, Object value) throws Throwable {
      if (prefix != Prefix.NONE) {
        out.writeByte(prefix == Prefix.EXACT ? Slot.EXACT_TAG : Slot.SCHEMA_TAG);
      }
      int mark = prefix == Prefix.SCHEMA ? out.beginFrame(fingerprint) : 0;
      fields.writer().invokeExact(out, value);
      if (prefix == Prefix.SCHEMA) {
        out.endLength(mark);
      }
    }

    /** Whether this case is next, in which event it steps over what has told it so. */
    boolean begins(WireReader in) {
      return !in.isTagged()
          && (prefix == Prefix.SCHEMA
              ? in.skipIfSchema(fingerprint)
              : prefix == Prefix.NONE || in.skipIf(Slot.EXACT_TAG));
    }

    Object read(WireReader in) throws Throwable {
      int end = prefix == Prefix.SCHEMA ? in.readFixedLength() + in.offset() : 0;
      Object value = (Object) fields.reader().invokeExact(in);
      if (prefix == Prefix.SCHEMA) {
        in.endFrame(end, type);
      }
      return value;
    }
  }

  final MutableCallSite writer = new MutableCallSite(FieldCoding.WRITE);
  final MutableCallSite reader = new MutableCallSite(FieldCoding.READ);

  private final Codec<@Nullable Object> codec;
  private final Set<Class<?>> met = new HashSet<>();
  private int inlinedFields;

  /** Only so many values are looked at, so that those with no case soon pay nothing. */
  private int looksLeft = 1000;

  KnownCases(Codec<?> codec) {
    this.codec = codec.erased();
    try {
      writer.setTarget(LOOKUP.bind(this, "write", FieldCoding.WRITE));
      reader.setTarget(LOOKUP.bind(this, "read", FieldCoding.READ));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This class has both methods", e);
    }
  }

  void write(WireWriter out, Object value) throws ReflectiveOperationException {
    codec.write(out, value);
    if (looksLeft > 0) {
      meet(value.getClass());
    }
  }

  @Nullable Object read(WireReader in) throws ReflectiveOperationException {
    Object value = codec.read(in);
    if (looksLeft > 0 && value != null) {
      meet(value.getClass());
    }
    return value;
  }

  private void meet(Class<?> type) throws ReflectiveOperationException {
    ClassCodec<?> exact =
        Stream.concat(Stream.of(codec), codec.parts().stream().filter(part -> isOpen()))
            .filter(each -> each instanceof ClassCodec<?> known && known.implementation() == type)
            .map(each -> (ClassCodec<?>) each)
            .findFirst()
            .orElse(null);
    if (!isNew(type, exact != null)) {
      return;
    } else if (exact != null) {
      add(new Case(type, isOpen() ? Prefix.EXACT : Prefix.NONE, 0, null, fieldsOf(exact)));
      return;
    }
    NestedSchemas.Writer schema = NestedSchemas.directory().writerIn(codec, type);
    // The usual reader of a nested frame takes the secrets out of its errors.
    if (schema != null && schema.codec() instanceof ClassCodec<?> own && !own.holdsSecrets()) {
      Codec<?> mayNeedTags = Handover.mayMatterIn(own) ? own : null;
      add(new Case(type, Prefix.SCHEMA, schema.fingerprint(), mayNeedTags, fieldsOf(own)));
    }
  }

  private boolean isOpen() {
    return codec.kind() == Kind.OPEN;
  }

  /** A subclass of another loader would leak, and its fingerprint may mean another class too. */
  @SuppressWarnings("ReferenceEquality") // Loaders are compared by identity.
  private synchronized boolean isNew(Class<?> type, boolean isExact) {
    looksLeft--;
    return (isExact || (isOpen() && type.getClassLoader() == codec.javaType().getClassLoader()))
        && met.size() < MAX_CASES
        && met.add(type);
  }

  /** Only a class that holds no other is inlined, so a cycle of classes makes none of handles. */
  private FieldCoding fieldsOf(ClassCodec<?> type) throws ReflectiveOperationException {
    boolean isLeaf =
        type.parts().stream()
            .flatMap(part -> part.reachable().stream())
            .noneMatch(part -> part instanceof StructCodec || ClassField.suits(part));
    return type.access().coding(isLeaf && hasRoomFor(type.fields().size()));
  }

  private synchronized boolean hasRoomFor(int fields) {
    boolean fits = inlinedFields + fields <= MAX_INLINED_FIELDS;
    inlinedFields += fits ? fields : 0;
    return fits;
  }

  private synchronized void add(Case known) throws ReflectiveOperationException {
    MethodHandle takes =
        LOOKUP.bind(known, "takes", FieldCoding.WRITE.changeReturnType(boolean.class));
    MethodHandle begins = LOOKUP.bind(known, "begins", methodType(boolean.class, WireReader.class));
    writer.setTarget(
        MethodHandles.guardWithTest(
            takes, LOOKUP.bind(known, "write", FieldCoding.WRITE), writer.getTarget()));
    reader.setTarget(
        MethodHandles.guardWithTest(
            begins, LOOKUP.bind(known, "read", FieldCoding.READ), reader.getTarget()));
  }
}
