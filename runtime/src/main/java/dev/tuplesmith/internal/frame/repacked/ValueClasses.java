package dev.tuplesmith.internal.frame.repacked;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.StructCodec;
import java.lang.reflect.Modifier;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The classes that the values of a declared type have. */
public final class ValueClasses {
  /** What a {@code ZoneId} is, unless it is an offset. */
  private static final Class<?> ZONE_REGION = ZoneId.of("UTC").getClass();

  private ValueClasses() {}

  /** Whether Kryo writes the type's values, so that nothing is known of what they hold. */
  public static boolean isOpaque(Codec<?> type) {
    return switch (type.kind()) {
      case OPAQUE, SERIALIZED -> true;
      case SCALAR,
          NULLABLE,
          LIST,
          SET,
          ARRAY,
          MAP,
          ENUM,
          STRUCT,
          SEALED,
          THRIFT,
          OPEN,
          ADAPTED,
          MESSAGE ->
          false;
    };
  }

  /**
   * The class that Kryo must know for a value that travels outside a frame. Null where there is
   * none: collections are snapshots, which the hook registers, an opaque class is the topology's to
   * register, and the other types have no class of their own.
   */
  public static @Nullable Class<?> ownClass(Codec<?> type) {
    return switch (type.kind()) {
      case SCALAR -> type.javaType() == ZoneId.class ? ZONE_REGION : type.javaType();
      case STRUCT -> ((StructCodec<?>) type).implementation();
      case ARRAY, ENUM, THRIFT, SERIALIZED, ADAPTED, MESSAGE -> type.javaType();
      case LIST, SET, MAP, NULLABLE, SEALED, OPAQUE, OPEN -> null;
    };
  }

  /** Whether values of this declared class are, as a rule, of some other class. */
  public static boolean isOpen(Class<?> type) {
    int modifiers = type.getModifiers();
    return type == Object.class
        || (Modifier.isAbstract(modifiers) && !Modifier.isFinal(modifiers) && !type.isEnum());
  }
}
