package dev.tuplesmith.internal.codec;

import dev.tuplesmith.internal.type.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the elements, keys or values of a shared container, which nothing has accepted.
 * Unlike a call to a codec, a call to this class inlines, and strings never leave it.
 */
public final class Slot {
  /** The tag of an open value that is of exactly the declared class. */
  public static final byte EXACT_TAG = 0;

  /** The tag of an open value that is a frame of its own schema. */
  public static final byte SCHEMA_TAG = 1;

  /** The tag of a string in an open value. */
  public static final byte STRING_TAG = 6;

  private final Codec<@Nullable Object> present;
  private final boolean nullable;
  private final boolean text;
  private final boolean anything;
  private final boolean checksItself;
  private final boolean mayHoldRecords;

  public Slot(Codec<?> codec) {
    nullable = codec.isNullable();
    present = codec.present().erased();
    text = present.kind() == Kind.SCALAR && present.javaType() == String.class;
    anything = present.kind() == Kind.OPEN && present.javaType() == Object.class;
    checksItself = present.checksAsItWrites();
    mayHoldRecords = mayHoldRecords(present);
  }

  /** Goes by the kind alone, since a struct may not be able to name its fields yet. */
  private static boolean mayHoldRecords(Codec<?> type) {
    return type.kind() == Kind.ARRAY
        ? mayHoldRecords(type.parts().get(0).present())
        : (type.kind() == Kind.STRUCT || type.kind() == Kind.SEALED) && !type.isShared();
  }

  /** Whether what is read may be a record, which then gets back the collections that were sent. */
  public boolean mayHoldRecords() {
    return mayHoldRecords;
  }

  public boolean holdsText() {
    return text;
  }

  /** Whether the value needs no check and no copy, which is quick to see for most. */
  public boolean takesAsItIs(@Nullable Object value) {
    return value == null ? nullable : anything || (text && value instanceof String);
  }

  public void write(WireWriter out, @Nullable Object value) {
    if (nullable && !out.writePresence(value)) {
      return;
    }
    if (text && value instanceof String string) {
      out.writeString(string);
    } else if (anything && value instanceof String string) {
      out.writeByte(STRING_TAG);
      out.writeString(string);
    } else {
      present.write(out, checksItself && value != null ? value : present.acceptWatched(value));
    }
  }

  /** For a part of a snapshot. It shares no code with {@link #write}, which that made slower. */
  @SuppressWarnings("NullAway") // It does not see that the codec's type argument is nullable.
  public void writeAccepted(WireWriter out, @Nullable Object value) {
    if (nullable && !out.writePresence(value)) {
      return;
    }
    if (text && value instanceof String string) {
      out.writeString(string);
    } else if (anything && value instanceof String string) {
      out.writeByte(STRING_TAG);
      out.writeString(string);
    } else {
      present.write(out, value);
    }
  }

  public @Nullable Object read(WireReader in) {
    if (nullable && !in.readBoolean()) {
      return null;
    }
    return text ? in.readString() : asSent(present.read(in));
  }

  /** Reads the key of a map. */
  public @Nullable Object readKey(WireReader in) {
    if (nullable && !in.readBoolean()) {
      return null;
    }
    return text || (anything && in.skipIf(STRING_TAG)) ? in.readKey() : asSent(present.read(in));
  }

  private @Nullable Object asSent(@Nullable Object read) {
    return mayHoldRecords && read != null ? NestedSchemas.directory().asSent(present, read) : read;
  }
}
