package dev.tuplesmith.cli.port.sites;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** Follows the list in one emit back to where it is made. */
final class ListTrace {
  private static final Pattern FACTORY =
      Pattern.compile(
          "java\\.util\\.(Arrays#asList|List#of|Collections#singletonList)|org\\.apache\\.storm\\.(utils\\.Utils#tuple|tuple\\.Values#)");

  final Map<Tree, Row> rows = new LinkedHashMap<>();

  /** The local variables, parameters and private methods on its way. */
  final Set<Element> carriers = new LinkedHashSet<>();

  /** The uses of those that belong to that way. */
  final Set<Tree> steps = new HashSet<>();

  final boolean isWhole;

  private final Program program;
  private final Flows flows;

  ListTrace(TreePath list, Program program, Flows flows) {
    this.program = program;
    this.flows = flows;
    isWhole = follow(list);
  }

  private boolean follow(TreePath expression) {
    TreePath at = Syntax.bare(expression);
    Element element = program.elementOf(at);
    if (at.getLeaf() instanceof ConditionalExpressionTree choice) {
      return follow(Syntax.child(at, choice.getTrueExpression()))
          && follow(Syntax.child(at, choice.getFalseExpression()));
    } else if (makesAList(at)) {
      rows.put(at.getLeaf(), withAdds(at));
      return true;
    } else if (at.getLeaf() instanceof MethodInvocationTree call
        && element != null
        && element.getModifiers().contains(Modifier.PRIVATE)) {
      steps.add(call.getMethodSelect());
      return !carriers.add(element)
          || flows
              .calleeOf(at)
              .filter(method -> Syntax.returned(method).stream().allMatch(this::follow))
              .isPresent();
    } else if (at.getLeaf() instanceof IdentifierTree
        && element != null
        && isPrivateVariable(element)) {
      steps.add(at.getLeaf());
      return !carriers.add(element)
          || flows
              .valuesOf(element)
              .filter(values -> values.stream().allMatch(this::follow))
              .isPresent();
    }
    return at.getLeaf().getKind() == Tree.Kind.NULL_LITERAL;
  }

  private static boolean isPrivateVariable(Element variable) {
    return variable.getKind() == ElementKind.LOCAL_VARIABLE
        || (variable.getKind() == ElementKind.PARAMETER
            && requireNonNull(variable.getEnclosingElement())
                .getModifiers()
                .contains(Modifier.PRIVATE));
  }

  private boolean makesAList(TreePath at) {
    boolean isCall =
        at.getLeaf() instanceof MethodInvocationTree
            || (at.getLeaf() instanceof NewClassTree creation && creation.getClassBody() == null);
    if (!isCall
        || program.textOf(at).isEmpty()
        || !(program.elementOf(at) instanceof ExecutableElement maker)) {
      return false;
    }
    String name = program.ownerOf(at) + "#" + Syntax.methodName(at);
    List<TreePath> arguments = Syntax.arguments(at);
    boolean spreadsAnArray =
        maker.isVarArgs()
            && arguments.size() == 1
            && program
                .types()
                .isAssignable(
                    program.typeOf(arguments.get(0)),
                    program
                        .types()
                        .getArrayType(program.find("java.lang.Object").orElseThrow().asType()));
    return (FACTORY.matcher(name).matches() && !spreadsAnArray)
        || (name.equals("java.util.ArrayList#") && arguments.isEmpty());
  }

  private Row withAdds(TreePath creation) {
    List<TreePath> values = new ArrayList<>(Syntax.arguments(creation));
    TreePath declaration = creation.getParentPath();
    TreePath last = null;
    if (declaration.getLeaf() instanceof VariableTree
        && creation.getLeaf() instanceof NewClassTree) {
      List<? extends StatementTree> statements = Syntax.statementsOf(Syntax.parentOf(declaration));
      for (StatementTree next :
          statements.subList(statements.indexOf(declaration.getLeaf()) + 1, statements.size())) {
        if (!(next instanceof ExpressionStatementTree statement)) {
          break;
        }
        TreePath add =
            Syntax.child(
                Syntax.child(declaration.getParentPath(), next), statement.getExpression());
        Optional<TreePath> list =
            Syntax.receiver(add)
                .filter(
                    receiver ->
                        Objects.equals(
                            program.elementOf(receiver), program.elementOf(declaration)));
        if (list.isEmpty()
            || !Syntax.methodName(add).equals("add")
            || Syntax.arguments(add).size() != 1) {
          break;
        }
        steps.add(list.get().getLeaf());
        values.addAll(Syntax.arguments(add));
        last = add.getParentPath();
      }
    }
    return new Row(creation, values, last);
  }
}
