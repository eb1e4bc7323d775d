package dev.tuplesmith.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type with a known encoding. Code that depends on its kind implements {@code TypeVisitor}. */
public sealed interface FieldType {
  /** The type as the user declared it, without annotations, which compilers do not all show. */
  TypeName javaType();

  /** The types directly inside this one. A struct's are in {@link SchemaModel#struct}. */
  default List<FieldType> parts() {
    return List.of();
  }

  /** This type without its {@link NullableType}, if it has one. */
  default FieldType present() {
    return this;
  }

  record ScalarType(TypeName javaType, Scalar scalar) implements FieldType {}

  record NullableType(FieldType present) implements FieldType {
    @Override
    public TypeName javaType() {
      return present.javaType();
    }

    @Override
    public List<FieldType> parts() {
      return List.of(present);
    }
  }

  record ContainerType(TypeName javaType, Container container, List<FieldType> parts)
      implements FieldType {}

  /** The constants are sorted, so their order in the source does not matter. */
  record EnumType(ClassName javaType, List<String> constants) implements FieldType {}

  /** Names a {@link Struct} by its key, so that recursive types need no cycle. */
  record StructType(TypeName javaType, String key) implements FieldType {}

  /** The cases are sorted by name. */
  record SealedType(TypeName javaType, List<String> names, List<FieldType> parts)
      implements FieldType {}

  record ThriftType(ClassName javaType) implements FieldType {}

  record OpaqueType(TypeName javaType, @Nullable ClassName serializer, @Nullable ClassName copier)
      implements FieldType {}

  /**
   * A type whose values may hold more than it declares.
   *
   * @param parts the encoding of a value of exactly the expected class, if there is such a class
   */
  record OpenType(TypeName javaType, List<FieldType> parts) implements FieldType {
    /** Whether its part is the sealed type of the classes that {@code Subtypes} lists for it. */
    public boolean listsSubtypes() {
      return !parts.isEmpty() && parts.get(0) instanceof SealedType;
    }
  }

  /** A collection or a map that is passed on as it is, where a container is copied. */
  record SharedType(TypeName javaType, Container container, List<FieldType> parts)
      implements FieldType {}

  record AdaptedType(TypeName javaType, ClassName adapter, FieldType wire) implements FieldType {
    @Override
    public List<FieldType> parts() {
      return List.of(wire);
    }
  }

  /** An {@code Optional} that is a value of its own, as in a field of a class. */
  record OptionalType(TypeName javaType, FieldType content) implements FieldType {
    @Override
    public List<FieldType> parts() {
      return List.of(content);
    }
  }

  /** A JDK class for which the runtime has an adapter, and how descriptors spell its wire type. */
  record BuiltInType(ClassName javaType, String wire) implements FieldType {}

  /** A class that protobuf or Avro generated. The library's name is that of its codec's factory. */
  record MessageType(ClassName javaType, String library) implements FieldType {}

  enum Container {
    LIST,
    SET,
    MAP,
    ARRAY
  }
}
