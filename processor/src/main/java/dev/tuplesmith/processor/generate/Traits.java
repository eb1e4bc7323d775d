package dev.tuplesmith.processor.generate;

import dev.tuplesmith.processor.internal.kinds.TypeVisitor;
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
import dev.tuplesmith.processor.model.Words;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How generated code treats a value of one type.
 *
 * @param title the name of the constant that holds its codec
 * @param needsCodecToAccept whether a value of the right Java type may still hold something wrong
 *     or mutable
 * @param hashesAlike whether it hashes alike in every JVM, provided that the types inside it do
 */
record Traits(String title, Equality equality, boolean needsCodecToAccept, boolean hashesAlike) {
  /** Who compares and hashes two values. */
  enum Equality {
    /** Their own {@code equals} and {@code hashCode}. */
    OWN,
    /** {@code ==} compares them, and the codec hashes them. */
    IDENTITY,
    CODEC
  }

  static Traits of(FieldType type) {
    return new ByKind().visit(type);
  }

  static boolean holdsPrimitives(ContainerType type) {
    return type.parts().get(0).javaType().isPrimitive();
  }

  private static final class ByKind implements TypeVisitor<Traits> {
    @Override
    public Traits scalar(ScalarType type) {
      return new Traits(titleOf(type), Equality.OWN, type.scalar().isExtensible(), true);
    }

    @Override
    public Traits nullable(NullableType type) {
      Traits present = visit(type.present());
      return new Traits(
          "NULLABLE_" + present.title, present.equality, present.needsCodecToAccept, true);
    }

    @Override
    public Traits container(ContainerType type) {
      String title = titleOf(type.container().name(), type.parts());
      return new Traits(title, Equality.CODEC, !holdsPrimitives(type), true);
    }

    @Override
    public Traits enumeration(EnumType type) {
      return new Traits(titleOf(type), Equality.IDENTITY, false, true);
    }

    @Override
    public Traits struct(StructType type) {
      return new Traits(titleOf(type), Equality.CODEC, true, true);
    }

    @Override
    public Traits sealed(SealedType type) {
      return new Traits(titleOf(type), Equality.CODEC, true, true);
    }

    @Override
    public Traits thrift(ThriftType type) {
      return new Traits(titleOf(type), Equality.CODEC, true, true);
    }

    @Override
    public Traits opaque(OpaqueType type) {
      return new Traits(titleOf(type), Equality.CODEC, false, false);
    }

    @Override
    public Traits open(OpenType type) {
      return new Traits("OPEN_" + titleOf(type), Equality.CODEC, true, !type.parts().isEmpty());
    }

    @Override
    public Traits shared(SharedType type) {
      return new Traits(titleOf(titleOf(type), type.parts()), Equality.CODEC, true, true);
    }

    @Override
    public Traits adapted(AdaptedType type) {
      return new Traits(titleOf(type), Equality.CODEC, true, true);
    }

    @Override
    public Traits optional(OptionalType type) {
      return new Traits(titleOf("OPTIONAL", type.parts()), Equality.CODEC, true, true);
    }

    @Override
    public Traits builtIn(BuiltInType type) {
      return new Traits(titleOf(type), Equality.CODEC, true, true);
    }

    @Override
    public Traits message(MessageType type) {
      return new Traits(titleOf(type), Equality.CODEC, true, true);
    }

    private String titleOf(String container, List<FieldType> parts) {
      return parts.stream()
          .map(part -> visit(part).title)
          .collect(Collectors.joining("_TO_", container + "_OF_", ""));
    }

    private static String titleOf(FieldType type) {
      return Words.constantCase(TypeNames.simpleName(type.javaType()));
    }
  }
}
