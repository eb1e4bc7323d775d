package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.AdaptedType;
import dev.tuplesmith.processor.model.FieldType.Container;
import dev.tuplesmith.processor.model.FieldType.ContainerType;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import dev.tuplesmith.processor.model.FieldType.OpenType;
import dev.tuplesmith.processor.model.FieldType.OptionalType;
import dev.tuplesmith.processor.model.FieldType.ScalarType;
import dev.tuplesmith.processor.model.FieldType.SharedType;
import dev.tuplesmith.processor.model.Scalar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Finds the encoding of one member's type, or reports why it has none. */
final class TypeParser {
  static final String OPAQUE = "mark the field @Opaque to let Kryo write it.";
  static final String ADAPT = "name a TypeAdapter for it in @Adapters, or " + OPAQUE;
  private static final int MAX_DEPTH = 64;

  /** What holds a type, which decides whether its collections are copied or shared. */
  enum Holder {
    /** An interface or a record, with nothing shared between it and the type. */
    SCHEMA,
    SHARED_COLLECTION,
    CLASS
  }

  private final StructContext context;
  private final Member member;
  private final Holder holder;

  /** The collections and adapted types that the type stands inside. */
  private final List<TypeName> around;

  TypeParser(StructContext context, Member member, Holder holder) {
    this(context, member, holder, List.of());
  }

  private TypeParser(StructContext context, Member member, Holder holder, List<TypeName> around) {
    this.context = context;
    this.member = member;
    this.holder = holder;
    this.around = around;
  }

  private TypeParser inside(JavaType type, Holder newHolder) {
    return new TypeParser(
        context,
        member,
        newHolder,
        Stream.concat(around.stream(), Stream.of(type.plainName())).toList());
  }

  boolean isInClass() {
    return holder == Holder.CLASS;
  }

  FieldType parse(JavaType written) {
    JavaType type = written.upperBound();
    if (type.form() == Form.UNKNOWN || type.form() == Form.VARIABLE) {
      return parse(context.compilation().object().withNullable(true));
    }
    FieldType present = adapted(type).orElseGet(() -> unadapted(type));
    return type.nullable() ? new NullableType(present) : present;
  }

  private FieldType unadapted(JavaType type) {
    return switch (type.form()) {
      case PRIMITIVE ->
          new ScalarType(
              type.plainName(), Scalar.boxedAs((ClassName) type.plainName().box()).orElseThrow());
      case ARRAY -> array(type);
      case DECLARED -> declared(type);
      default -> {
        context.report(member, Problem.MISSING_TYPE, "the type " + type);
        yield StructContext.standIn(type);
      }
    };
  }

  private Optional<FieldType> adapted(JavaType type) {
    return context
        .adapters()
        .of(type)
        .map(
            adapter -> {
              if (around.contains(type.plainName())) {
                context
                    .findings()
                    .add(
                        member.site(),
                        Problem.INVALID_ADAPTER,
                        adapter.element().getSimpleName(),
                        "has a wire type that leads back to " + type);
                return StructContext.standIn(type);
              }
              context.mentions().add(type, member.site());
              context.mentions().add(adapter.wire(), member.site());
              context.mentions().types.putIfAbsent(adapter.element(), member.site());
              context.mentions().members.add(adapter.constructor());
              return new AdaptedType(
                  type.plainName(),
                  ClassName.get(adapter.element()),
                  inside(type, Holder.SCHEMA).parse(adapter.wire()));
            });
  }

  void mention(JavaType type) {
    if (isInClass()) {
      context.mentions().wanted.putIfAbsent(type.element(), member.site());
    } else {
      context.mentions().add(type, member.site());
    }
  }

  private FieldType declared(JavaType type) {
    mention(type);
    TypeElement element = type.element();
    return Scalar.boxedAs(ClassName.get(element))
        .map(scalar -> scalar(type, scalar))
        .or(() -> Jdk.builtIn(element))
        .or(
            () ->
                CollectionRules.containerOf(element, context.compilation())
                    .map(container -> collection(type, container)))
        .orElseGet(
            () ->
                type.is(Optional.class)
                    ? optional(type)
                    : new DeclaredTypes(context, member, this).parse(type));
  }

  /** A class's {@code Date} may well be a {@code Timestamp}. */
  private FieldType scalar(JavaType type, Scalar scalar) {
    FieldType exact = new ScalarType(type.plainName(), scalar);
    return isInClass() && scalar.isExtensible() && !Mirrors.isAbstract(type.element())
        ? new OpenType(type.plainName(), List.of(exact))
        : exact;
  }

  private FieldType array(JavaType type) {
    FieldType element = element(type.part(0));
    FieldType exact = new ContainerType(type.plainName(), Container.ARRAY, List.of(element));
    return element.present() instanceof OpenType
        ? new OpenType(type.plainName(), List.of(exact))
        : exact;
  }

  /** Where there may be anything, there may be null. */
  private FieldType element(JavaType type) {
    return parse(type.upperBound().is(Object.class) ? type.withNullable(true) : type);
  }

  private FieldType optional(JavaType type) {
    if (holder == Holder.SCHEMA) {
      return context.unsupported(
          member,
          type,
          "Use Optional<T> only as a field's whole type; inside one, write @Nullable T.");
    }
    JavaType content = type.isRaw() ? context.compilation().object() : type.part(0);
    return new OptionalType(type.plainName(), parse(content).present());
  }

  private FieldType collection(JavaType type, Container container) {
    // Its elements are not all that it is, or their type has no end.
    if (CollectionRules.extraFieldOf(type.element()).isPresent()
        || around.contains(type.plainName())
        || around.size() > MAX_DEPTH) {
      return DeclaredTypes.any(type);
    }
    boolean isCopied =
        holder == Holder.SCHEMA
            && (type.is(List.class) || type.is(Set.class) || type.is(Map.class));
    TypeParser inner = inside(type, isCopied || isInClass() ? holder : Holder.SHARED_COLLECTION);
    List<FieldType> parts =
        CollectionRules.partsOf(type, container, isInClass(), context).stream()
            .map(inner::element)
            .toList();
    if (container != Container.LIST && holdsUrl(parts.get(0))) {
      return context.unsupported(
          member,
          type,
          "A URL looks up its host on the network when it is hashed. Use URI in its place.");
    }
    return isCopied
        ? new ContainerType(type.plainName(), container, parts)
        : new SharedType(type.plainName(), container, parts);
  }

  private static boolean holdsUrl(FieldType type) {
    return type.javaType().equals(ClassName.get("java.net", "URL"))
        || (!(type instanceof AdaptedType) && type.parts().stream().anyMatch(TypeParser::holdsUrl));
  }
}
