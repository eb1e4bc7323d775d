package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * What generated code says again of a schema, so that compilers and null checkers see it there too.
 */
final class CarriedAnnotations {
  private static final String JSPECIFY = "org.jspecify.annotations";
  private static final ClassName NULLABLE = ClassName.get(JSPECIFY, "Nullable");

  private CarriedAnnotations() {}

  /** The generated class is in the schema's package, but not inside the types around the schema. */
  static List<AnnotationSpec> ofSchema(TypeElement schema, Compilation compilation) {
    List<Element> types =
        Mirrors.outwardsFrom(schema).filter(TypeElement.class::isInstance).toList();
    Optional<AnnotationSpec> nullness =
        types.stream()
            .flatMap(type -> type.getAnnotationMirrors().stream())
            .map(annotation -> ClassName.get(Mirrors.typeOf(annotation)))
            .filter(name -> name.packageName().equals(JSPECIFY))
            .findFirst()
            .map(name -> AnnotationSpec.builder(name).build());
    return Stream.concat(deprecation(types.stream(), compilation).stream(), nullness.stream())
        .toList();
  }

  /** A method that the member overrides does not pass its deprecation on. */
  static List<AnnotationSpec> ofField(Member member, Compilation compilation) {
    Element owner = Mirrors.owner(member.element());
    return deprecation(
            member.declarations().stream().filter(each -> Mirrors.owner(each).equals(owner)),
            compilation)
        .stream()
        .toList();
  }

  private static Optional<AnnotationSpec> deprecation(
      Stream<Element> elements, Compilation compilation) {
    return elements
        .filter(compilation.elements()::isDeprecated)
        .findFirst()
        .map(
            deprecated -> {
              AnnotationSpec.Builder annotation = AnnotationSpec.builder(Deprecated.class);
              return (isForRemoval(deprecated)
                      ? annotation.addMember("forRemoval", "true")
                      : annotation)
                  .build();
            });
  }

  static boolean isForRemoval(Element deprecated) {
    return Mirrors.annotation(deprecated, "java.lang.Deprecated")
        .filter(annotation -> AnnotationValues.text(annotation, "forRemoval").equals("true"))
        .isPresent();
  }

  /** The type of a setter's parameter, with JSpecify's mark if it takes null and has no other. */
  static TypeName marked(
      TypeName name,
      boolean takesNull,
      Member member,
      TypeElement struct,
      Compilation compilation) {
    boolean needsMark =
        takesNull
            && !name.isPrimitive()
            && !name.isAnnotated()
            && NullMarks.markersOf(member.element()).isEmpty()
            && compilation.sees(struct, NULLABLE.canonicalName());
    return needsMark ? name.annotated(AnnotationSpec.builder(NULLABLE).build()) : name;
  }
}
