package dev.tuplesmith.processor.internal.compilers;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** Reads an annotation's members, in whichever form the compiler gives them. */
public final class AnnotationValues {
  private AnnotationValues() {}

  /** The value of an annotation's member, if the user wrote one. */
  public static Optional<Object> value(AnnotationMirror annotation, String member) {
    return annotation.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
        .map(entry -> entry.getValue().getValue())
        .findFirst();
  }

  /** The value of a string or enum member, or the empty string. */
  public static String text(AnnotationMirror annotation, String member) {
    return value(annotation, member).map(AnnotationValues::asText).orElse("");
  }

  public static List<String> texts(AnnotationMirror annotation, String member) {
    return values(annotation, member).stream().map(AnnotationValues::asText).toList();
  }

  /**
   * Whether a string in the annotation comes from a constant that does not exist yet. Compilers
   * spell it {@code <error>} (OtherProcessorsTest.aSchemaWaitsForAConstant).
   */
  public static boolean isUnresolved(AnnotationMirror annotation) {
    return annotation.getElementValues().keySet().stream()
        .anyMatch(
            member -> texts(annotation, member.getSimpleName().toString()).contains("<error>"));
  }

  private static String asText(Object value) {
    return (value instanceof Element constant ? constant.getSimpleName() : value).toString();
  }

  /** The values of an array member. A class that does not exist yet is no {@code TypeMirror}. */
  public static List<Object> values(AnnotationMirror annotation, String member) {
    Object value = value(annotation, member).orElse(List.of());
    // ECJ does not wrap a single value that was written without braces (CasesTest).
    return value instanceof List<?> values
        ? values.stream().map(each -> ((AnnotationValue) each).getValue()).toList()
        : List.of(value);
  }
}
