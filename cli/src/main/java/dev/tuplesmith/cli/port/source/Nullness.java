package dev.tuplesmith.cli.port.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Shows that an expression is never null. Where it cannot, the answer is no. */
public final class Nullness {
  /** Classes whose methods never return null, but for those that read a system property. */
  private static final Pattern NEVER_NULL =
      Pattern.compile(
          "java\\.lang\\.(String|StringBuilder|StringBuffer|Enum|Boolean|Byte|Short|Character|Integer|Long|Float|Double)"
              + "|java\\.math\\.Big\\w+|java\\.time\\.\\w+|java\\.util\\.(UUID|Arrays|List|Set|Map)");

  /** Of those classes' methods, the ones that hand on what they are given, or may find nothing. */
  private static final Pattern EXCEPTIONS =
      Pattern.compile("get\\w*|query|transform|remove\\w*|set|put\\w*|compute\\w*|merge|replace");

  private static final int MAX_STEPS = 200;

  private final Program program;
  private final Flows flows;
  private final Predicate<TreePath> assumed;
  private int steps;

  private Nullness(Program program, Flows flows, Predicate<TreePath> assumed) {
    this.program = program;
    this.flows = flows;
    this.assumed = assumed;
  }

  /** Takes a test for the calls whose results the caller vouches for. */
  public static boolean isNeverNull(
      TreePath expression, Program program, Flows flows, Predicate<TreePath> assumed) {
    return new Nullness(program, flows, assumed).shows(expression);
  }

  private boolean shows(TreePath expression) {
    TreePath at = Syntax.bare(expression);
    Tree tree = at.getLeaf();
    if (program.typeOf(at).getKind().isPrimitive()) {
      return true;
    } else if (++steps > MAX_STEPS) {
      return false;
    }
    return switch (tree.getKind()) {
      case NEW_CLASS, NEW_ARRAY, STRING_LITERAL, PLUS -> true;
      case TYPE_CAST -> shows(Syntax.child(at, ((TypeCastTree) tree).getExpression()));
      case CONDITIONAL_EXPRESSION ->
          shows(Syntax.child(at, ((ConditionalExpressionTree) tree).getTrueExpression()))
              && shows(Syntax.child(at, ((ConditionalExpressionTree) tree).getFalseExpression()));
      case METHOD_INVOCATION -> showsResult(at);
      case ARRAY_ACCESS -> isSplit(Syntax.child(at, ((ArrayAccessTree) tree).getExpression()));
      case IDENTIFIER, MEMBER_SELECT ->
          program.elementOf(at) instanceof VariableElement variable && showsVariable(at, variable);
      default -> false;
    };
  }

  private boolean showsResult(TreePath call) {
    String name = Syntax.methodName(call);
    String owner = program.ownerOf(call);
    if (NEVER_NULL.matcher(owner).matches()) {
      return !EXCEPTIONS.matcher(name).matches()
          || (owner.equals("java.lang.String") && !name.equals("transform"));
    }
    return (owner.equals("java.util.Objects") && name.startsWith("requireNonNull"))
        || assumed.test(call)
        || flows
            .calleeOf(call)
            .filter(method -> Syntax.returned(method).stream().allMatch(this::shows))
            .isPresent();
  }

  /** The pieces of a string, in an array that nothing else has had. */
  private boolean isSplit(TreePath array) {
    TreePath call = flows.resolve(array);
    return Syntax.methodName(call).equals("split")
        && program.ownerOf(call).matches("java\\.lang\\.String|java\\.util\\.regex\\.Pattern")
        && (!(program.elementOf(array) instanceof VariableElement variable)
            || program.referencesTo(variable).stream().allMatch(Nullness::onlyIndexes));
  }

  private static boolean onlyIndexes(TreePath array) {
    Tree parent = Syntax.parentOf(array);
    return parent instanceof EnhancedForLoopTree
        || parent instanceof MemberSelectTree
        || (parent instanceof ArrayAccessTree && !Flows.isWrite(array.getParentPath()));
  }

  private boolean showsVariable(TreePath use, VariableElement variable) {
    if (variable.getKind() == ElementKind.ENUM_CONSTANT
        || variable.getConstantValue() != null
        || variable.getSimpleName().contentEquals("this")) {
      return true;
    } else if (variable.getKind().isField()) {
      // Deserialization sets an object's final fields too, or leaves them null.
      return variable.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
          && showsValues(variable);
    } else if (flows.fixedLocal(use).isPresent()
        && (isGuarded(use, variable) || wasDereferenced(use, variable) || isPiece(variable))) {
      return true;
    }
    return (variable.getKind() == ElementKind.LOCAL_VARIABLE
            || requireNonNull(variable.getEnclosingElement())
                .getModifiers()
                .contains(Modifier.PRIVATE))
        && showsValues(variable);
  }

  private boolean showsValues(Element variable) {
    return flows
        .valuesOf(variable)
        .filter(values -> values.stream().allMatch(this::shows))
        .isPresent();
  }

  private boolean isPiece(Element variable) {
    return program
        .declarationOf(variable)
        .map(TreePath::getParentPath)
        .filter(
            up ->
                up.getLeaf() instanceof EnhancedForLoopTree loop
                    && isSplit(Syntax.child(up, loop.getExpression())))
        .isPresent();
  }

  private boolean isGuarded(TreePath use, Element variable) {
    return Guard.at(use).stream()
        .anyMatch(
            guard ->
                guard instanceof Guard.Test test
                    && test.condition().getLeaf() instanceof BinaryTree compared
                    && compared.getKind()
                        == (test.value() ? Tree.Kind.NOT_EQUAL_TO : Tree.Kind.EQUAL_TO)
                    && Stream.of(compared.getLeftOperand(), compared.getRightOperand())
                        .map(side -> Syntax.child(test.condition(), side))
                        .anyMatch(
                            side ->
                                Syntax.isTestedForNull(side)
                                    && variable.equals(program.elementOf(side))));
  }

  /** Whether a statement that must have run before this called one of its methods. */
  private boolean wasDereferenced(TreePath use, Element variable) {
    return program.referencesTo(variable).stream()
        .flatMap(reference -> Syntax.callOn(reference).stream())
        .filter(
            call ->
                program.elementOf(call) instanceof ExecutableElement method
                    && !method.getModifiers().contains(Modifier.STATIC))
        .flatMap(call -> Syntax.statementThatRuns(call).stream())
        .anyMatch(
            statement ->
                program.end(statement) <= program.start(use)
                    && Syntax.outwards(use)
                        .anyMatch(around -> Syntax.is(around, Syntax.parentOf(statement))));
  }
}
