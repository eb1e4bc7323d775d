package dev.tuplesmith.processor.parse;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** The errors found in one schema. They are held back, since a later round may clear them. */
public final class Findings {
  /** One error, at the place where the user can fix it. */
  public record Finding(Site site, Problem problem, String message) {}

  private final TypeElement schema;
  private final Compilation compilation;
  private final List<Finding> all = new ArrayList<>();

  public Findings(TypeElement schema, Compilation compilation) {
    this.schema = schema;
    this.compilation = compilation;
  }

  public void add(Element element, Problem problem, Object... arguments) {
    // An element from a class file has no line to show.
    Element shown = compilation.hasSourceOf(element) ? element : schema;
    Site site = Site.of(shown, compilation);
    boolean isLost =
        !(shown instanceof PackageElement)
            && !compilation.host().showsLinesIn(site.findType(compilation));
    String place = isLost ? " (In " + site.type() + ".)" : "";
    all.add(new Finding(site, problem, problem.message(arguments) + place));
  }

  public List<Finding> all() {
    return List.copyOf(all);
  }

  /** Whether another processor may yet generate a type that the schema needs. */
  public boolean waitsForType() {
    return all.stream().anyMatch(finding -> finding.problem() == Problem.MISSING_TYPE);
  }
}
