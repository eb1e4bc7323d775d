package dev.tuplesmith.processor.internal.marks;

import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.libraries.ValueClasses;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds a {@code toString} that nobody wrote, and that would show a sensitive field. */
public final class GeneratedText {
  /** A member that would be shown, the words for whose text shows it, and what to do. */
  public record Leak(String member, String text, String remedy) {}

  private GeneratedText() {}

  public static List<Leak> leaksOf(TypeElement type) {
    List<? extends Element> secrets = secretFieldsOf(type);
    return Stream.of(
            ofRecord(type, secrets),
            ofLombok(type, secrets),
            ofLomboksBuilder(type, secrets),
            ofValueClass(type))
        .flatMap(Optional::stream)
        .toList();
  }

  private static List<? extends Element> secretFieldsOf(TypeElement type) {
    List<? extends Element> fields = SecretMarks.fieldsOf(type);
    Set<String> behindAccessors =
        SecretMarks.behindAccessors(type, fields.stream().map(Mirrors::simpleName).toList());
    Stream<? extends Element> components =
        type.getRecordComponents().stream().filter(SecretMarks::isMarked);
    return Stream.concat(
            components,
            fields.stream()
                .filter(field -> Mirrors.owner(field).equals(type))
                .filter(
                    field ->
                        SecretMarks.isMarked(field)
                            || behindAccessors.contains(Mirrors.simpleName(field))))
        .toList();
  }

  /** The one that a compiler writes for a record is final. */
  private static Optional<Leak> ofRecord(TypeElement type, List<? extends Element> secrets) {
    if (type.getKind() != ElementKind.RECORD
        || writtenToString(type)
            .anyMatch(method -> !method.getModifiers().contains(Modifier.FINAL))) {
      return Optional.empty();
    }
    String remedy =
        Mirrors.isSchema(type)
            ? "Add: @Override public String toString() { return %s.SCHEMA.show(this); }"
                .formatted(Mirrors.generatedName(type).simpleName())
            : "Write a toString that leaves it out, and do not make that final.";
    return leak(secrets.stream(), "that Java gives a record", remedy);
  }

  private static Optional<Leak> ofLombok(TypeElement type, List<? extends Element> secrets) {
    Optional<AnnotationMirror> settings = Mirrors.annotation(type, "lombok.ToString");
    boolean generates =
        settings.isPresent() || has(type, "lombok.Data") || has(type, "lombok.Value");
    if (!generates || writtenToString(type).findAny().isPresent()) {
      return Optional.empty();
    }
    return leak(
        secrets.stream().filter(field -> lombokShows(field, settings)),
        "that Lombok generates",
        "Mark the field @ToString.Exclude, or write a toString that leaves it out.");
  }

  private static boolean lombokShows(Element field, Optional<AnnotationMirror> settings) {
    if (has(field, "lombok.ToString.Exclude")) {
      return false;
    }
    return has(field, "lombok.ToString.Include")
        || settings.map(each -> selects(each, Mirrors.simpleName(field))).orElse(true);
  }

  private static boolean selects(AnnotationMirror settings, String field) {
    return AnnotationValues.value(settings, "of").isPresent()
        ? AnnotationValues.texts(settings, "of").contains(field)
        : !AnnotationValues.text(settings, "onlyExplicitlyIncluded").equals("true")
            && !AnnotationValues.texts(settings, "exclude").contains(field);
  }

  /** A builder's text has every field, whatever the class's own leaves out. */
  private static Optional<Leak> ofLomboksBuilder(
      TypeElement type, List<? extends Element> secrets) {
    return Stream.concat(
            Stream.of(type), ElementFilter.constructorsIn(type.getEnclosedElements()).stream())
        .flatMap(
            site ->
                Stream.of("lombok.Builder", "lombok.experimental.SuperBuilder")
                    .flatMap(name -> Mirrors.annotation(site, name).stream()))
        .map(builder -> AnnotationValues.text(builder, "builderClassName"))
        .map(name -> name.isEmpty() ? type.getSimpleName() + "Builder" : name)
        .filter(
            name ->
                ElementFilter.typesIn(type.getEnclosedElements()).stream()
                    .filter(nested -> nested.getSimpleName().contentEquals(name))
                    .allMatch(nested -> writtenToString(nested).findAny().isEmpty()))
        .findFirst()
        .flatMap(
            name ->
                leak(
                    secrets.stream(),
                    "that Lombok gives its builder",
                    "Declare the static class %s inside it, with only a toString that leaves the field out. Lombok adds the rest."
                        .formatted(name)));
  }

  private static Optional<Leak> ofValueClass(TypeElement type) {
    if (ValueClasses.implementationOf(type).isEmpty()
        || Mirrors.lineageOf(type).stream()
            .flatMap(GeneratedText::writtenToString)
            .anyMatch(method -> !Mirrors.isAbstract(method))) {
      return Optional.empty();
    }
    return ValueClasses.isAutoValue(type)
        ? leak(
            SecretMarks.accessorsOf(type),
            "that AutoValue generates",
            "Write a toString that leaves it out.")
        : leak(
            SecretMarks.accessorsOf(type)
                .filter(accessor -> !has(accessor, "org.immutables.value.Value.Redacted"))
                .filter(accessor -> !has(accessor, "org.immutables.value.Value.Auxiliary")),
            "that Immutables generates",
            "Mark the accessor @Value.Redacted.");
  }

  /** Lombok may have run before us. It suppresses all warnings on what it adds. */
  private static Stream<? extends Element> writtenToString(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals("toString"))
        .filter(method -> method.getParameters().isEmpty())
        .filter(
            method ->
                Mirrors.annotation(method, SuppressWarnings.class.getName())
                    .filter(each -> AnnotationValues.texts(each, "value").contains("all"))
                    .isEmpty());
  }

  private static Optional<Leak> leak(Stream<? extends Element> shown, String text, String remedy) {
    return shown.findFirst().map(member -> new Leak(Mirrors.describe(member), text, remedy));
  }

  private static boolean has(Element element, String annotation) {
    return Mirrors.annotation(element, annotation).isPresent();
  }
}
