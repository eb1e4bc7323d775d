package dev.tuplesmith.cli.port.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Steps up and down a tree, which need no types. */
public final class Syntax {
  private Syntax() {}

  public static TreePath child(TreePath parent, Tree child) {
    return new TreePath(parent, child);
  }

  /** Without the parentheses that it is made of. */
  public static TreePath bare(TreePath path) {
    return path.getLeaf() instanceof ParenthesizedTree inner
        ? bare(child(path, inner.getExpression()))
        : path;
  }

  /** With the parentheses around it. */
  public static TreePath wrapped(TreePath path) {
    return parentOf(path) instanceof ParenthesizedTree ? wrapped(path.getParentPath()) : path;
  }

  public static Tree parentOf(TreePath path) {
    return path.getParentPath().getLeaf();
  }

  /** Whether this is the very tree that the path ends in. */
  @SuppressWarnings("ReferenceEquality") // Trees have no other equality.
  public static boolean is(TreePath path, @Nullable Tree tree) {
    return path.getLeaf() == tree;
  }

  /** The path and those around it, from the inside out. */
  public static Stream<TreePath> outwards(TreePath path) {
    return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath);
  }

  /** Those of a call or of a {@code new}; none for any other tree. */
  public static List<TreePath> arguments(TreePath call) {
    List<? extends ExpressionTree> all =
        call.getLeaf() instanceof MethodInvocationTree method
            ? method.getArguments()
            : call.getLeaf() instanceof NewClassTree creation ? creation.getArguments() : List.of();
    return all.stream().map(argument -> child(call, argument)).toList();
  }

  /** Which argument of the call around it this is, or -1. */
  public static int argumentIndex(TreePath path) {
    return arguments(path.getParentPath()).stream()
        .map(TreePath::getLeaf)
        .toList()
        .indexOf(path.getLeaf());
  }

  /** Empty if it is no call. */
  public static String methodName(TreePath call) {
    if (!(call.getLeaf() instanceof MethodInvocationTree method)) {
      return "";
    }
    return method.getMethodSelect() instanceof MemberSelectTree select
        ? select.getIdentifier().toString()
        : method.getMethodSelect().toString();
  }

  /** What stands before the dot of a call. */
  public static Optional<TreePath> receiver(TreePath call) {
    return call.getLeaf() instanceof MethodInvocationTree method
            && method.getMethodSelect() instanceof MemberSelectTree select
        ? Optional.of(child(child(call, select), select.getExpression()))
        : Optional.empty();
  }

  /** What stands before the colons of a method reference. */
  public static TreePath qualifier(TreePath reference) {
    return child(reference, ((MemberReferenceTree) reference.getLeaf()).getQualifierExpression());
  }

  /** The call that this is the receiver of. */
  public static Optional<TreePath> callOn(TreePath receiver) {
    TreePath select = wrapped(receiver).getParentPath();
    return select.getLeaf() instanceof MemberSelectTree
            && parentOf(select) instanceof MethodInvocationTree call
            && is(select, call.getMethodSelect())
        ? Optional.of(select.getParentPath())
        : Optional.empty();
  }

  /** Those of a block or of a case with a colon; none for any other tree. */
  public static List<? extends StatementTree> statementsOf(Tree tree) {
    return tree instanceof BlockTree block
        ? block.getStatements()
        : tree instanceof CaseTree branch && branch.getStatements() != null
            ? branch.getStatements()
            : List.of();
  }

  /** The statement of a block that cannot end normally without having evaluated this, once. */
  public static Optional<TreePath> statementThatRuns(TreePath expression) {
    for (TreePath at = expression; ; at = at.getParentPath()) {
      Tree parent = parentOf(at);
      if (at.getLeaf() instanceof StatementTree) {
        boolean isInList =
            parent instanceof BlockTree
                || (parent instanceof CaseTree branch
                    && branch.getCaseKind() == CaseTree.CaseKind.STATEMENT);
        return isInList ? Optional.of(at) : Optional.empty();
      }
      boolean runs =
          switch (parent.getKind()) {
            case CONDITIONAL_AND, CONDITIONAL_OR -> is(at, ((BinaryTree) parent).getLeftOperand());
            case CONDITIONAL_EXPRESSION ->
                is(at, ((ConditionalExpressionTree) parent).getCondition());
            case LAMBDA_EXPRESSION -> false;
            case VARIABLE, EXPRESSION_STATEMENT, RETURN, THROW, IF, SWITCH, ENHANCED_FOR_LOOP ->
                true;
            default -> parent instanceof ExpressionTree;
          };
      if (!runs) {
        return Optional.empty();
      }
    }
  }

  /** Whether it is compared with {@code null}. */
  public static boolean isTestedForNull(TreePath path) {
    return parentOf(wrapped(path)) instanceof BinaryTree test
        && (test.getKind() == Tree.Kind.EQUAL_TO || test.getKind() == Tree.Kind.NOT_EQUAL_TO)
        && (test.getLeftOperand().getKind() == Tree.Kind.NULL_LITERAL
            || test.getRightOperand().getKind() == Tree.Kind.NULL_LITERAL);
  }

  /** What a method returns. */
  public static List<TreePath> returned(TreePath method) {
    return jumpsIn(method).stream()
        .flatMap(
            jump ->
                jump.getLeaf() instanceof ReturnTree exit && exit.getExpression() != null
                    ? Stream.of(child(jump, exit.getExpression()))
                    : Stream.empty())
        .toList();
  }

  /**
   * Each {@code return}, {@code break} and {@code continue}, but not in inner lambdas and classes.
   */
  public static List<TreePath> jumpsIn(TreePath code) {
    List<TreePath> all = new ArrayList<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ReturnTree
            || tree instanceof BreakTree
            || tree instanceof ContinueTree) {
          all.add(child(getCurrentPath(), tree));
        }
        return tree instanceof LambdaExpressionTree || tree instanceof ClassTree
            ? null
            : super.scan(tree, null);
      }
    }.scan(code, null);
    return all;
  }
}
