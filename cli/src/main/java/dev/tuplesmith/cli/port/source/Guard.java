package dev.tuplesmith.cli.port.source;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;

/** Something that is true whenever a place in a method is reached. */
public sealed interface Guard {
  /** The condition had this value. */
  record Test(TreePath condition, boolean value) implements Guard {}

  /** A switch's selector was one of these labels, or none of them. */
  record Choice(TreePath selector, List<TreePath> labels, boolean isAmong) implements Guard {}

  /** From the branches around the place, and from the early exits before it. */
  static List<Guard> at(TreePath place) {
    List<Guard> guards = new ArrayList<>();
    for (TreePath at = place; !(at.getLeaf() instanceof ClassTree); at = at.getParentPath()) {
      TreePath up = at.getParentPath();
      Tree parent = up.getLeaf();
      if (parent instanceof IfTree branch && !Syntax.is(at, branch.getCondition())) {
        add(
            Syntax.child(up, branch.getCondition()),
            Syntax.is(at, branch.getThenStatement()),
            guards);
      } else if (parent instanceof ConditionalExpressionTree branch
          && !Syntax.is(at, branch.getCondition())) {
        add(
            Syntax.child(up, branch.getCondition()),
            Syntax.is(at, branch.getTrueExpression()),
            guards);
      } else if (parent instanceof BinaryTree both
          && Syntax.is(at, both.getRightOperand())
          && (parent.getKind() == Tree.Kind.CONDITIONAL_AND
              || parent.getKind() == Tree.Kind.CONDITIONAL_OR)) {
        add(
            Syntax.child(up, both.getLeftOperand()),
            parent.getKind() == Tree.Kind.CONDITIONAL_AND,
            guards);
      } else if (parent instanceof WhileLoopTree loop && Syntax.is(at, loop.getStatement())) {
        add(Syntax.child(up, loop.getCondition()), true, guards);
      } else if (at.getLeaf() instanceof CaseTree) {
        addCase(at, guards);
      }
      for (StatementTree earlier : Syntax.statementsOf(parent)) {
        if (Syntax.is(at, earlier)) {
          break;
        }
        addExits(Syntax.child(up, earlier), guards);
      }
    }
    return guards;
  }

  private static void add(TreePath condition, boolean value, List<Guard> guards) {
    TreePath at = Syntax.bare(condition);
    if (at.getLeaf().getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      add(Syntax.child(at, ((UnaryTree) at.getLeaf()).getExpression()), !value, guards);
    } else if (at.getLeaf() instanceof BinaryTree both
        && both.getKind() == (value ? Tree.Kind.CONDITIONAL_AND : Tree.Kind.CONDITIONAL_OR)) {
      add(Syntax.child(at, both.getLeftOperand()), value, guards);
      add(Syntax.child(at, both.getRightOperand()), value, guards);
    } else {
      guards.add(new Test(at, value));
    }
  }

  private static void addExits(TreePath statement, List<Guard> guards) {
    if (statement.getLeaf() instanceof IfTree branch) {
      TreePath condition = Syntax.child(statement, branch.getCondition());
      if (exits(branch.getThenStatement())) {
        add(condition, false, guards);
        if (branch.getElseStatement() != null) {
          addExits(Syntax.child(statement, branch.getElseStatement()), guards);
        }
      } else if (branch.getElseStatement() != null && exits(branch.getElseStatement())) {
        add(condition, true, guards);
      }
    }
  }

  private static boolean exits(Tree statement) {
    List<? extends StatementTree> inner = Syntax.statementsOf(statement);
    return switch (statement.getKind()) {
      case RETURN, THROW, BREAK, CONTINUE, YIELD -> true;
      default -> !inner.isEmpty() && exits(inner.get(inner.size() - 1));
    };
  }

  private static void addCase(TreePath branch, List<Guard> guards) {
    TreePath up = branch.getParentPath();
    boolean isStatement = up.getLeaf() instanceof SwitchTree;
    List<? extends CaseTree> cases =
        isStatement
            ? ((SwitchTree) up.getLeaf()).getCases()
            : ((SwitchExpressionTree) up.getLeaf()).getCases();
    Tree selector =
        isStatement
            ? ((SwitchTree) up.getLeaf()).getExpression()
            : ((SwitchExpressionTree) up.getLeaf()).getExpression();
    int last = cases.indexOf(branch.getLeaf());
    int first = last;
    while (first > 0
        && cases.get(first - 1).getCaseKind() == CaseTree.CaseKind.STATEMENT
        && !exits(cases.get(first - 1))) {
      first--;
    }
    List<? extends CaseTree> reaching = cases.subList(first, last + 1);
    boolean isDefault =
        reaching.stream()
            .anyMatch(
                each ->
                    each.getExpressions().stream()
                        .allMatch(label -> label.getKind() == Tree.Kind.NULL_LITERAL));
    List<TreePath> labels =
        cases.stream()
            .filter(each -> reaching.contains(each) != isDefault)
            .flatMap(
                each ->
                    each.getExpressions().stream()
                        .map(label -> Syntax.child(Syntax.child(up, each), label)))
            .toList();
    guards.add(new Choice(Syntax.child(up, selector), labels, !isDefault));
  }
}
