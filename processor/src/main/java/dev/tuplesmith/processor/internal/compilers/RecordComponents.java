package dev.tuplesmith.processor.internal.compilers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** A record's component is up to three elements, and compilers fill them in differently. */
public final class RecordComponents {
  /**
   * Only the field is sure to have a line (ErrorsTest.oneCompileReportsEachErrorOnceAndOnItsLine).
   */
  public static final Comparator<Element> WITH_LINE_FIRST =
      Comparator.comparing(each -> each.getKind() != ElementKind.FIELD);

  private RecordComponents() {}

  /**
   * The names of the fields if the type is a record, whose fields ECJ lists alphabetically
   * (OddClassChecks.aRecordInAClassKeepsItsOrderAndItsMarks).
   */
  public static Optional<List<String>> orderOfFields(TypeElement type) {
    return type.getKind() == ElementKind.RECORD
        ? Optional.of(
            type.getRecordComponents().stream()
                .map(component -> component.getSimpleName().toString())
                .toList())
        : Optional.empty();
  }

  /**
   * The field, the component and the accessor. Which of them holds an annotation depends on its
   * target and the compiler (CasesTest.fingerprintsAreThePinnedOnes).
   */
  public static List<Element> declarationsOf(TypeElement record, RecordComponentElement component) {
    List<Element> declarations = new ArrayList<>();
    ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
        .filter(field -> field.getSimpleName().contentEquals(component.getSimpleName()))
        .forEach(declarations::add);
    declarations.add(component);
    Optional.ofNullable(component.getAccessor()).ifPresent(declarations::add);
    return declarations;
  }
}
