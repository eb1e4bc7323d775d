package dev.tuplesmith.internal.type;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field's type, as far as it is known with no class loaded. A codec is one, and so is what a
 * descriptor records. Recursive types make these a graph, so a type equals only itself.
 */
public interface Type {
  Kind kind();

  /** The types directly inside this one. */
  List<? extends Type> parts();

  /** Whether a value of this class of the JDK's is of the declared class. */
  boolean admits(Class<?> type);

  /** What tells it from others of its kind: a scalar's name, or a class that a library writes. */
  default String label() {
    return "";
  }

  /** The names of a struct's fields, an enum's constants or a sealed type's cases. */
  default List<String> names() {
    return List.of();
  }

  /** Whether a struct's field may be missing from another version, or be null there. */
  default boolean isOptional(int field) {
    return false;
  }

  /** The names that a struct's field had in earlier versions. */
  default List<String> aliases(int field) {
    return List.of();
  }

  default boolean isNullable() {
    return kind() == Kind.NULLABLE;
  }

  /** Whether Kryo writes its values, so that nothing is known of what they hold. */
  default boolean isOpaque() {
    return kind().layout() == Kind.Layout.KRYO;
  }

  /** Whether it is a collection or a map whose bytes start with the number of its class. */
  default boolean hasFlavor() {
    return kind().isCollectionOrMap() && label().equals(Labels.SHARED);
  }

  /** Of an open type: the encoding of exactly its declared class, if it has one. */
  default @Nullable Type declaredPart() {
    Type exact = parts().isEmpty() ? null : parts().get(0);
    if (exact == null || exact.kind() != Kind.SEALED) {
      return exact;
    }
    int index = exact.names().indexOf(Labels.DECLARED_CASE);
    return index < 0 ? null : exact.parts().get(index);
  }

  /** The type that a descriptor sees: an adapter's wire type, or else this one. */
  default Type onTheWire() {
    return kind() == Kind.ADAPTED ? parts().get(0).onTheWire() : this;
  }

  /** Whether the two have the same encoding, apart from what their parts hold. */
  default boolean hasShapeOf(Type other) {
    return kind() == other.kind()
        && label().equals(other.label())
        && names().equals(other.names())
        && parts().size() == other.parts().size();
  }
}
