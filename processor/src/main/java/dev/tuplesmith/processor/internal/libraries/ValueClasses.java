package dev.tuplesmith.processor.internal.libraries;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Knows the names of the classes that AutoValue and Immutables generate for an abstract type. */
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
