package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/**
 * The errors and warnings found in one schema. They are held back, since a later round may clear
 * them.
 */
public final class Findings {
  /** One error or warning, at the place where the user can fix it. */
  public record Finding(Site site, Problem problem, String message) {}

  private final TypeElement schema;
  private final Compilation compilation;
  private final List<Finding> all = new ArrayList<>();
  private final List<Finding> warnings = new ArrayList<>();

  public Findings(TypeElement schema, Compilation compilation) {
    this.schema = schema;
    this.compilation = compilation;
  }

  public void add(Element element, Problem problem, Object... arguments) {
    all.add(finding(element, problem, problem.message(arguments)));
  }

  /** Unless {@code SuppressWarnings} names the tag on the element or the schema, or around them. */
  public void warn(Element element, Problem problem, Object... arguments) {
    if (!isSuppressed(element, problem)) {
      warnings.add(finding(element, problem, problem.message(arguments)));
    }
  }

  /** {@code SuppressWarnings} does not reach a class file, so its author's choice would be lost. */
  boolean isSuppressed(Element element, Problem problem) {
    return !compilation.hasSourceOf(element)
        || Stream.of(element, schema)
            .flatMap(Mirrors::outwardsFrom)
            .flatMap(each -> Mirrors.annotation(each, SuppressWarnings.class.getName()).stream())
            .anyMatch(
                annotation -> AnnotationValues.texts(annotation, "value").contains(problem.tag()));
  }

  private Finding finding(Element element, Problem problem, String message) {
    // An element from a class file has no line to show.
    Element shown = compilation.hasSourceOf(element) ? element : schema;
    Site site = Site.of(shown, compilation);
    boolean isLost =
        !(shown instanceof PackageElement)
            && !compilation.host().showsLinesIn(site.findType(compilation));
    String place = isLost ? " (In " + site.type() + ".)" : "";
    return new Finding(site, problem, message + place);
  }

  public List<Finding> warnings() {
    return List.copyOf(warnings);
  }

  /** The errors. */
  public List<Finding> all() {
    return List.copyOf(all);
  }

  /** Whether another processor may yet generate a type that the schema needs. */
  public boolean waitsForType() {
    return all.stream().anyMatch(finding -> finding.problem() == Problem.MISSING_TYPE);
  }
}
