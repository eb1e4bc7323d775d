package dev.tuplesmith.internal.type;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.MessageCodec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A type as a descriptor records it, in the same terms as a {@link Codec}. Recursive types make
 * these a graph, so they are filled in after they are created, and are equal only to themselves.
 */
public final class WireType {
  public final Kind kind;
  public final String label;
  public final List<String> names = new ArrayList<>();
  public final List<WireType> parts = new ArrayList<>();

  public WireType(Kind kind, String label, WireType... parts) {
    this.kind = kind;
    this.label = label;
    this.parts.addAll(List.of(parts));
  }

  /** Whether the two have the same encoding, apart from what their parts hold. */
  public boolean hasShapeOf(Codec<?> codec) {
    return kind == codec.kind()
        && label.equals(codec.label())
        && names.equals(codec.names())
        && parts.size() == codec.parts().size();
  }

  /** The codec of a type of the kind {@code SCALAR}. */
  public Codec<?> scalar() {
    return Objects.requireNonNull(Scalars.labelled(label));
  }

  /** Steps over one value of this type. */
  public void skip(WireReader in) {
    switch (kind) {
      case SCALAR -> scalar().read(in);
      case NULLABLE -> {
        if (in.readBoolean()) {
          parts.get(0).skip(in);
        }
      }
      case LIST, SET, ARRAY, MAP -> {
        if (isShared()) {
          SharedCodec.skip(in, () -> skipParts(in));
        } else {
          for (int left = in.readCount(); left > 0; left--) {
            skipParts(in);
          }
        }
      }
      case ENUM -> in.readBelow(names.size(), "an enum constant");
      case SEALED -> parts.get(in.readBelow(parts.size(), "a sealed case")).skip(in);
      case STRUCT -> {
        in.enter();
        skipFiller(in);
        skipParts(in);
        in.leave();
      }
      case OPEN -> OpenCodec.skip(in, () -> exact(in).skip(in));
      case ADAPTED -> throw new IllegalStateException("A descriptor has only the wire type");
      case THRIFT -> in.readBytes();
      case MESSAGE -> MessageCodec.skip(in);
      case OPAQUE, SERIALIZED -> OpaqueCodec.skip(in);
    }
  }

  /** Whether this is a collection or a map that starts with its class's number. */
  public boolean isShared() {
    return !parts.isEmpty() && label.equals(SharedCodec.LABEL);
  }

  /** The declared class of an open type, for a value whose tag says that it is one. */
  public WireType exact(WireReader in) {
    if (parts.isEmpty()) {
      throw in.fault("an open value claims to be of a declared class, but there is none");
    }
    return parts.get(0);
  }

  /** A struct with no fields is one byte, so that every element of a collection has one. */
  public void skipFiller(WireReader in) {
    if (parts.isEmpty()) {
      in.readByte();
    }
  }

  private void skipParts(WireReader in) {
    for (WireType part : parts) {
      part.skip(in);
    }
  }

  @Override
  public String toString() {
    String family = kind.name().toLowerCase(Locale.ROOT);
    return switch (kind) {
      case SCALAR -> label;
      case NULLABLE -> parts.get(0) + "?";
      case LIST, SET, ARRAY -> label + family + "<" + parts.get(0) + ">";
      case MAP -> label + family + "<" + parts.get(0) + "," + parts.get(1) + ">";
      case ENUM -> "an enum";
      case STRUCT -> label.isEmpty() ? "a struct" : "a class";
      case SEALED -> "a sealed type";
      case OPEN -> parts.isEmpty() ? "any object" : parts.get(0) + " or a subclass";
      case THRIFT, OPAQUE, SERIALIZED, MESSAGE, ADAPTED -> family + "(" + label + ")";
    };
  }
}
