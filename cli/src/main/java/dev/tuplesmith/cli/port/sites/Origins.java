package dev.tuplesmith.cli.port.sites;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Guard;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Follows a tuple or a collector back to the components that Storm gave it to. */
final class Origins {
  private static final Origin UNTRACED =
      Origin.unknown("it is not clear which component calls this code");

  private static final Set<Tree.Kind> MAY_NOT_RUN =
      Set.of(
          Tree.Kind.FOR_LOOP,
          Tree.Kind.ENHANCED_FOR_LOOP,
          Tree.Kind.CATCH,
          Tree.Kind.LAMBDA_EXPRESSION,
          Tree.Kind.CLASS);

  private final Program program;
  private final Flows flows;
  private final Deployment deployment;
  private final Map<Element, Origin> variables = new HashMap<>();

  Origins(Program program, Flows flows, Deployment deployment) {
    this.program = program;
    this.flows = flows;
    this.deployment = deployment;
  }

  Origin of(TreePath expression) {
    Origin traced =
        program.elementOf(expression) instanceof VariableElement variable ? of(variable) : UNTRACED;
    Origin origin =
        deployment
            .ownerOf(expression)
            .map(
                owner ->
                    traced.doubt() == null
                            && !Collections.disjoint(traced.components(), owner.components())
                        ? owner.keeping(traced.inputs()::contains)
                        : owner)
            .orElse(traced);
    Optional<Element> tuple = flows.fixedLocal(expression);
    if (tuple.isEmpty()) {
      return origin;
    }
    List<Guard> guards = Guard.at(expression);
    return origin.keeping(
        input ->
            guards.stream()
                .allMatch(
                    guard ->
                        new SourceTests(program, flows, tuple.get(), input)
                            .passes(guard)
                            .orElse(true)));
  }

  private Origin of(Element variable) {
    Origin known = variables.get(variable);
    if (known == null) {
      // This is what a recursive method finds.
      variables.put(variable, UNTRACED);
      known =
          flows
              .valuesOf(variable)
              .map(
                  values ->
                      Origin.union(
                          values.stream()
                              .filter(value -> value.getLeaf().getKind() != Tree.Kind.NULL_LITERAL)
                              .map(this::of)))
              .orElse(UNTRACED);
      variables.put(variable, known);
    }
    return known;
  }

  /** Whether every tuple of this input gets to where the expression stands, unless code throws. */
  boolean alwaysReaches(TreePath tuple, SeenStream input) {
    return alwaysReaches(tuple, input, new HashSet<>());
  }

  private boolean alwaysReaches(TreePath tuple, SeenStream input, Set<Element> visited) {
    Element variable = flows.fixedLocal(tuple).filter(visited::add).orElse(null);
    TreePath scope = program.declarationOf(variable).map(TreePath::getParentPath).orElse(null);
    if (variable == null || scope == null) {
      return false;
    }
    SourceTests tests = new SourceTests(program, flows, variable, input);
    return Guard.at(tuple).stream().allMatch(guard -> tests.passes(guard).orElse(false))
        && Syntax.outwards(tuple)
            .takeWhile(at -> !Syntax.is(at, scope.getLeaf()))
            .noneMatch(at -> MAY_NOT_RUN.contains(at.getLeaf().getKind()))
        && Syntax.jumpsIn(scope).stream()
            .filter(
                jump ->
                    program.start(jump) < program.start(tuple)
                        && program.end(jump) < program.end(tuple))
            .allMatch(
                jump ->
                    Guard.at(jump).stream().anyMatch(guard -> !tests.passes(guard).orElse(true)))
        && flows
            .valuesOf(variable)
            .map(values -> values.stream().anyMatch(value -> alwaysReaches(value, input, visited)))
            .orElse(true);
  }
}
