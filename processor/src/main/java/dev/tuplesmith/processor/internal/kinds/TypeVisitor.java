package dev.tuplesmith.processor.internal.kinds;

import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.AdaptedType;
import dev.tuplesmith.processor.model.FieldType.BuiltInType;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.MessageType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpaqueType;
import dev.tuplesmith.processor.model.FieldType.OpenType;
import dev.tuplesmith.processor.model.FieldType.OptionalType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
import dev.tuplesmith.processor.model.FieldType.SharedType;
import dev.tuplesmith.processor.model.FieldType.StructType;
import dev.tuplesmith.processor.model.FieldType.ThriftType;

/**
 * Treats each kind of {@link FieldType}. No kind has a default, so once a new one has its method
 * here, the compiler names all code that must treat it. TypeVisitorTest holds that each has one.
 */
public interface TypeVisitor<R> {
  R scalar(ScalarType type);

  R nullable(NullableType type);

  R container(ContainerType type);

  R enumeration(EnumType type);

  R struct(StructType type);

  R sealed(SealedType type);

  R thrift(ThriftType type);

  R opaque(OpaqueType type);

  R open(OpenType type);

  R shared(SharedType type);

  R adapted(AdaptedType type);

  R optional(OptionalType type);

  R builtIn(BuiltInType type);

  R message(MessageType type);

  /** Calls the method for the type's kind. */
  default R visit(FieldType type) {
    if (type instanceof ScalarType each) {
      return scalar(each);
    } else if (type instanceof NullableType each) {
      return nullable(each);
    } else if (type instanceof ContainerType each) {
      return container(each);
    } else if (type instanceof EnumType each) {
      return enumeration(each);
    } else if (type instanceof StructType each) {
      return struct(each);
    } else if (type instanceof SealedType each) {
      return sealed(each);
    } else if (type instanceof ThriftType each) {
      return thrift(each);
    } else if (type instanceof OpaqueType each) {
      return opaque(each);
    } else if (type instanceof OpenType each) {
      return open(each);
    } else if (type instanceof SharedType each) {
      return shared(each);
    } else if (type instanceof AdaptedType each) {
      return adapted(each);
    } else if (type instanceof OptionalType each) {
      return optional(each);
    } else if (type instanceof BuiltInType each) {
      return builtIn(each);
    } else if (type instanceof MessageType each) {
      return message(each);
    }
    throw new IllegalArgumentException("TypeVisitor has no method for " + type.getClass());
  }
}
