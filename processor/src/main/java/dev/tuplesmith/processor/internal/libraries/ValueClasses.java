package dev.tuplesmith.processor.internal.libraries;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Knows the classes that AutoValue and Immutables generate for an abstract type. */
public final class ValueClasses {
  private static final String AUTO_VALUE = "com.google.auto.value.AutoValue";
  private static final String IMMUTABLES = "org.immutables.value.Value.";

  private ValueClasses() {}

  public static boolean isAutoValue(TypeElement type) {
    return Mirrors.annotation(type, AUTO_VALUE).isPresent();
  }

  /** The class that one of the two generates for this type. It need not exist yet. */
  public static Optional<ClassName> implementationOf(TypeElement type) {
    ClassName name = ClassName.get(type);
    if (isAutoValue(type)) {
      return Optional.of(
          ClassName.get(name.packageName(), "AutoValue_" + String.join("_", name.simpleNames())));
    }
    return Mirrors.annotation(type, IMMUTABLES + "Immutable").map(marked -> immutable(type));
  }

  /**
   * What a class that Immutables generated does in its constructor alone, so that a copy of its
   * fields would lack it. The words follow "since".
   */
  public static Optional<String> flawOf(TypeElement generated) {
    return Stream.concat(Stream.of(generated.getSuperclass()), generated.getInterfaces().stream())
        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
        .map(parent -> (TypeElement) ((DeclaredType) parent).asElement())
        .filter(parent -> implementationOf(parent).equals(Optional.of(ClassName.get(generated))))
        .flatMap(parent -> Mirrors.annotation(parent, IMMUTABLES + "Immutable").stream())
        .findFirst()
        .flatMap(
            marked ->
                AnnotationValues.text(marked, "intern").equals("true")
                    ? Optional.of("Immutables interns it, and compares it by identity")
                    : derivedFieldOf(generated)
                        .map(
                            name -> "Immutables computes " + name + " once, in a transient field"));
  }

  private static Optional<String> derivedFieldOf(TypeElement generated) {
    return ElementFilter.fieldsIn(generated.getEnclosedElements()).stream()
        .filter(
            field -> field.getModifiers().containsAll(Set.of(Modifier.FINAL, Modifier.TRANSIENT)))
        .map(Mirrors::simpleName)
        .findFirst();
  }

  private static ClassName immutable(TypeElement type) {
    String packageName = styled(type, "packageGenerated", "*", ClassName.get(type).packageName());
    if (Mirrors.owner(type) instanceof TypeElement outer
        && Mirrors.annotation(outer, IMMUTABLES + "Enclosing").isPresent()) {
      return ClassName.get(
          packageName,
          styled(outer, "typeImmutableEnclosing", "Immutable*", stemOf(outer)),
          styled(type, "typeImmutableNested", "*", stemOf(type)));
    }
    String simple = styled(type, "typeImmutable", "Immutable*", stemOf(type));
    boolean isInsideBuilder =
        style(type, "visibility").contains("PRIVATE")
            || style(type, "implementationNestedInBuilder").contains("true");
    return isInsideBuilder
        ? ClassName.get(
            packageName, stemOf(type) + styled(type, "typeBuilder", "Builder", ""), simple)
        : ClassName.get(packageName, simple);
  }

  /** {@code AbstractPoint} gives {@code Point}. */
  private static String stemOf(TypeElement type) {
    String name = Mirrors.simpleName(type);
    List<String> templates = style(type, "typeAbstract");
    for (String template : templates.isEmpty() ? List.of("Abstract*") : templates) {
      Matcher stem =
          Pattern.compile(Pattern.quote(template).replace("*", "\\E(\\p{Lu}.*)\\Q")).matcher(name);
      if (stem.matches() && stem.groupCount() == 1) {
        return stem.group(1);
      }
    }
    return name;
  }

  private static String styled(TypeElement type, String key, String byDefault, String stem) {
    return style(type, key).stream().findFirst().orElse(byDefault).replace("*", stem);
  }

  /** One member of the nearest style, which may also sit on an annotation of the user's. */
  private static List<String> style(TypeElement type, String key) {
    return Mirrors.outwardsFrom(type)
        .flatMap(
            each ->
                Stream.concat(
                    Stream.of(each), each.getAnnotationMirrors().stream().map(Mirrors::typeOf)))
        .flatMap(each -> Mirrors.annotation(each, IMMUTABLES + "Style").stream())
        .findFirst()
        .map(style -> AnnotationValues.texts(style, key))
        .orElse(List.of());
  }
}
