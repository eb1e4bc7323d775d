package dev.tuplesmith.cli.port.sites;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Guard;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * Works out the conditions that ask where a tuple came from, for a tuple of one stream. An empty
 * answer says that a condition depends on something else.
 */
record SourceTests(Program program, Flows flows, Element tuple, SeenStream input) {
  private static final int MAX_CALLS = 4;

  Optional<Boolean> passes(Guard guard) {
    if (guard instanceof Guard.Test test) {
      return valueOf(test.condition(), 0).map(value -> value == test.value());
    }
    Guard.Choice choice = (Guard.Choice) guard;
    List<Optional<String>> labels = choice.labels().stream().map(flows::string).toList();
    return labels.contains(Optional.empty())
        ? Optional.empty()
        : stringOf(choice.selector())
            .map(value -> labels.contains(Optional.of(value)) == choice.isAmong());
  }

  private Optional<Boolean> valueOf(TreePath condition, int calls) {
    TreePath at = flows.resolve(condition);
    Tree.Kind kind = at.getLeaf().getKind();
    if (kind == Tree.Kind.LOGICAL_COMPLEMENT) {
      return valueOf(Syntax.child(at, ((UnaryTree) at.getLeaf()).getExpression()), calls)
          .map(value -> !value);
    } else if (kind == Tree.Kind.CONDITIONAL_AND || kind == Tree.Kind.CONDITIONAL_OR) {
      BinaryTree both = (BinaryTree) at.getLeaf();
      Optional<Boolean> decisive = Optional.of(kind == Tree.Kind.CONDITIONAL_OR);
      Optional<Boolean> left = valueOf(Syntax.child(at, both.getLeftOperand()), calls);
      Optional<Boolean> right = valueOf(Syntax.child(at, both.getRightOperand()), calls);
      return left.equals(decisive) || right.equals(decisive)
          ? decisive
          : left.flatMap(known -> right);
    } else if (at.getLeaf() instanceof BinaryTree test
        && Syntax.isTestedForNull(Syntax.child(at, test.getLeftOperand()))
        && isTheTuple(Syntax.child(at, test.getLeftOperand()))) {
      return Optional.of(kind == Tree.Kind.NOT_EQUAL_TO);
    }
    return kind == Tree.Kind.METHOD_INVOCATION ? resultOf(at, calls) : Optional.empty();
  }

  private Optional<Boolean> resultOf(TreePath call, int calls) {
    String name = Syntax.methodName(call);
    String owner = program.ownerOf(call);
    List<TreePath> arguments = Syntax.arguments(call);
    Optional<TreePath> receiver = Syntax.receiver(call);
    if (name.equals("equals") && owner.equals("java.util.Objects")) {
      return stringOf(arguments.get(0))
          .flatMap(left -> stringOf(arguments.get(1)).map(left::equals));
    } else if (name.matches("equals(IgnoreCase)?") && owner.equals("java.lang.String")) {
      return receiver
          .flatMap(this::stringOf)
          .flatMap(
              left ->
                  stringOf(arguments.get(0))
                      .map(
                          right ->
                              name.equals("equals")
                                  ? left.equals(right)
                                  : left.equalsIgnoreCase(right)));
    } else if (name.equals("contains") && receiver.filter(this::isTheTuple).isPresent()) {
      return flows.string(arguments.get(0)).map(input.fields()::contains);
    } else if (arguments.size() != 1 || !isTheTuple(arguments.get(0))) {
      return Optional.empty();
    } else if (name.equals("isTick") && owner.equals("org.apache.storm.utils.TupleUtils")) {
      return Optional.of(input.equals(Deployment.TICKS));
    }
    return flows
        .calleeOf(call)
        .filter(method -> calls < MAX_CALLS)
        .flatMap(method -> resultOfHelper(method, calls + 1));
  }

  private Optional<Boolean> resultOfHelper(TreePath method, int calls) {
    List<TreePath> returned = Syntax.returned(method);
    Element parameter =
        ((ExecutableElement) requireNonNull(program.elementOf(method))).getParameters().get(0);
    return returned.size() == 1
        ? new SourceTests(program, flows, parameter, input).valueOf(returned.get(0), calls)
        : Optional.empty();
  }

  private Optional<String> stringOf(TreePath expression) {
    TreePath at = flows.resolve(expression);
    if (Syntax.receiver(at).filter(this::isTheTuple).isEmpty()) {
      return flows.string(expression);
    }
    return switch (Syntax.methodName(at)) {
      case "getSourceStreamId" -> Optional.of(input.id());
      case "getSourceComponent" -> Optional.of(input.component());
      default -> Optional.empty();
    };
  }

  private boolean isTheTuple(TreePath expression) {
    return flows.fixedLocal(expression).filter(tuple::equals).isPresent();
  }
}
