package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.opaque.OpaqueCodec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.type.Type;
import java.util.List;

/** Steps over a value without building it, since its class may be gone. */
final class Skipping {
  private Skipping() {}

  static void skip(Type type, WireReader in) {
    List<? extends Type> parts = type.parts();
    switch (type.kind().layout()) {
      case SCALAR -> Scalars.readPlain(type, in);
      case FLAGGED -> {
        if (in.readBoolean()) {
          skipAll(parts, in);
        }
      }
      case COUNTED -> SharedCodec.skip(in, type.hasFlavor(), () -> skipAll(parts, in));
      case CONSTANT -> in.readBelow(type.names().size(), "an enum constant");
      case CASE -> skip(parts.get(in.readBelow(parts.size(), "a sealed case")), in);
      case FIELDS -> {
        if (in.isTagged()) {
          OpenCodec.skip(in, () -> skipFields(type, in));
        } else {
          skipFields(type, in);
        }
      }
      case TAGGED -> OpenCodec.skip(in, () -> skipExact(parts, in));
      case AS_PART -> skipAll(parts, in);
      case BYTES -> in.readBytes();
      case KRYO -> OpaqueCodec.skip(in);
      case LONG_BYTES -> in.skip(in.readFixedLength());
    }
  }

  private static void skipFields(Type struct, WireReader in) {
    in.enter();
    skipFiller(struct, in);
    skipAll(struct.parts(), in);
    in.leave();
  }

  /** A struct with no fields is one byte, so that every element of a collection has one. */
  static void skipFiller(Type struct, WireReader in) {
    if (struct.parts().isEmpty()) {
      in.readByte();
    }
  }

  private static void skipExact(List<? extends Type> declared, WireReader in) {
    if (declared.isEmpty()) {
      throw in.fault("an open value claims to be of a declared class, but there is none");
    }
    skipAll(declared, in);
  }

  private static void skipAll(List<? extends Type> parts, WireReader in) {
    for (Type part : parts) {
      skip(part, in);
    }
  }
}
