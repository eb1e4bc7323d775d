package dev.tuplesmith.processor.internal.libraries;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Reads what Kotlin records of a class in the annotation {@code Metadata}. Its other annotations
 * cannot tell where null may be. They skip private properties and type arguments, and they call the
 * field of a value class non-null though what it wraps may be null.
 */
public final class Kotlin {
  // The numbers of the fields in Kotlin's metadata.proto.
  private static final int CLASS_FLAGS = 1;
  private static final int CLASS_PROPERTY = 10;
  private static final int PROPERTY_NAME = 2;
  private static final int PROPERTY_TYPE = 3;
  private static final int PROPERTY_RECEIVER = 5;
  private static final int PROPERTY_FLAGS = 11;
  private static final int TYPE_ARGUMENT = 2;
  private static final int TYPE_NULLABLE = 3;
  private static final int TYPE_PLATFORM_BOUND = 5;
  private static final int TYPE_CLASS = 6;
  private static final int ARGUMENT_TYPE = 2;
  private static final int LATEINIT = 1 << 12;
  private static final int KIND_SHIFT = 6;
  private static final int KIND_OBJECT = 5;
  private static final int KIND_COMPANION = 6;
  private static final int DATA = 1 << 10;

  private final List<String> strings;
  private final ProtoMessage declaration;

  /** Any other class has no properties. */
  public Kotlin(TypeElement type) {
    Optional<AnnotationMirror> metadata = Mirrors.annotation(type, "kotlin.Metadata");
    strings = metadata.map(each -> AnnotationValues.texts(each, "d2")).orElse(List.of());
    String data =
        metadata.map(each -> String.join("", AnnotationValues.texts(each, "d1"))).orElse("");
    // After a zero, each char is a byte. A table of how to expand the strings comes first.
    ByteBuffer bytes = ByteBuffer.allocate(0);
    if (data.startsWith("\0")) {
      bytes = StandardCharsets.ISO_8859_1.encode(data.substring(1));
      ProtoMessage.delimited(bytes);
    }
    declaration = new ProtoMessage(bytes);
  }

  /**
   * Whether the class is an {@code object} that, unlike a data object, equals no copy of itself.
   */
  public boolean isPlainObject() {
    int flags = declaration.number(CLASS_FLAGS).orElse(0);
    int kind = (flags >> KIND_SHIFT) & 7;
    return (kind == KIND_OBJECT || kind == KIND_COMPANION) && (flags & DATA) == 0;
  }

  /** Where the field may hold null, if it is that of a property. */
  public Optional<NullMarks> marksOf(VariableElement field) {
    return declaration.messages(CLASS_PROPERTY).stream()
        .filter(property -> property.messages(PROPERTY_RECEIVER).isEmpty())
        .filter(property -> field.getSimpleName().contentEquals(nameOf(property)))
        .findFirst()
        .map(property -> NullMarks.nullableExceptAt(nonNullPathsOf(property, field.asType())));
  }

  private String nameOf(ProtoMessage property) {
    return property.number(PROPERTY_NAME).map(strings::get).orElse("");
  }

  private List<String> nonNullPathsOf(ProtoMessage property, TypeMirror java) {
    List<String> paths = new ArrayList<>();
    property.messages(PROPERTY_TYPE).forEach(type -> add(type, java, "", paths));
    if ((property.number(PROPERTY_FLAGS).orElse(0) & LATEINIT) != 0) {
      paths.remove("");
    }
    return paths;
  }

  private void add(ProtoMessage type, TypeMirror java, String path, List<String> paths) {
    if (java.getKind() == TypeKind.WILDCARD) {
      Optional.ofNullable(((WildcardType) java).getExtendsBound())
          .ifPresent(bound -> add(type, bound, path + "*", paths));
      return;
    }
    if (!isSameClass(type, java)) {
      return;
    }
    if (type.number(TYPE_NULLABLE).orElse(0) == 0 && type.messages(TYPE_PLATFORM_BOUND).isEmpty()) {
      paths.add(path);
    }
    boolean isArray = java.getKind() == TypeKind.ARRAY;
    List<? extends TypeMirror> inside =
        isArray
            ? List.of(((ArrayType) java).getComponentType())
            : ((DeclaredType) java).getTypeArguments();
    List<ProtoMessage> arguments = type.messages(TYPE_ARGUMENT);
    for (int i = 0; i < Math.min(inside.size(), arguments.size()); i++) {
      for (ProtoMessage argument : arguments.get(i).messages(ARGUMENT_TYPE)) {
        add(argument, inside.get(i), path + (isArray ? "[" : i + ";"), paths);
      }
    }
  }

  /**
   * A type variable may stand for a nullable type, and a value class is stored as what it wraps.
   * Kotlin's own classes, which it maps to the JDK's, have an empty name.
   */
  private boolean isSameClass(ProtoMessage type, TypeMirror java) {
    Optional<String> name = type.number(TYPE_CLASS).map(strings::get);
    if (name.isEmpty()
        || (java.getKind() != TypeKind.DECLARED && java.getKind() != TypeKind.ARRAY)) {
      return false;
    }
    return name.get().isEmpty()
        || (java.getKind() == TypeKind.DECLARED
            && name.get()
                .equals(
                    "L"
                        + ClassName.get((TypeElement) ((DeclaredType) java).asElement())
                            .reflectionName()
                            .replace('.', '/')
                        + ";"));
  }
}
