package dev.tuplesmith.processor.internal.libraries;

import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Lombok changes a class in place, before or after this processor sees it. So whatever matters to a
 * schema is read from Lombok's annotations, which are there in both cases.
 */
public final class Lombok {
  private Lombok() {}

  public static boolean makesFinal(TypeElement type) {
    return Mirrors.annotation(type, "lombok.Value").isPresent()
        && Mirrors.annotation(type, "lombok.experimental.NonFinal").isEmpty();
  }

  public static boolean addsConstructorWithoutParameters(TypeElement type) {
    return Mirrors.annotation(type, "lombok.NoArgsConstructor").isPresent();
  }

  /** The annotation, if any, for which Lombok adds an instance field or changes the type of one. */
  public static Optional<String> changeToFields(TypeElement type) {
    for (Element member : type.getEnclosedElements()) {
      if (member.getModifiers().contains(Modifier.STATIC)
          || member.getModifiers().contains(Modifier.TRANSIENT)) {
        continue;
      }
      if (has(member, "lombok.Getter", "lazy", "true")) {
        return Optional.of("@Getter(lazy = true)");
      }
      for (String lock : List.of("Synchronized", "Locked", "Locked.Read", "Locked.Write")) {
        if (has(member, "lombok." + lock, "value", "")) {
          return Optional.of("@" + lock);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean has(Element member, String annotation, String key, String value) {
    return Mirrors.annotation(member, annotation)
        .filter(each -> AnnotationValues.text(each, key).equals(value))
        .isPresent();
  }
}
