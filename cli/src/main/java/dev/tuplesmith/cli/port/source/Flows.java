package dev.tuplesmith.cli.port.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Where the values of variables and methods come from. */
public final class Flows {
  private final Program program;
  private final Map<Element, Boolean> assigned = new HashMap<>();

  public Flows(Program program) {
    this.program = program;
  }

  /** The local variable or the parameter that this names, if it keeps its first value. */
  public Optional<Element> fixedLocal(TreePath expression) {
    Element element = program.elementOf(expression);
    return Syntax.bare(expression).getLeaf() instanceof IdentifierTree
            && element instanceof VariableElement
            && !element.getKind().isField()
            && !isAssigned(element)
        ? Optional.of(element)
        : Optional.empty();
  }

  private boolean isAssigned(Element variable) {
    return assigned.computeIfAbsent(
        variable, key -> program.referencesTo(variable).stream().anyMatch(Flows::isWrite));
  }

  public static boolean isWrite(TreePath reference) {
    TreePath at = Syntax.wrapped(reference);
    Tree parent = Syntax.parentOf(at);
    return (parent instanceof AssignmentTree plain && Syntax.is(at, plain.getVariable()))
        || (parent instanceof CompoundAssignmentTree compound
            && Syntax.is(at, compound.getVariable()))
        || (parent instanceof UnaryTree && parent.getKind().name().endsWith("CREMENT"));
  }

  /** The expression itself, or what the final variable that it names was set to. */
  public TreePath resolve(TreePath expression) {
    TreePath at = Syntax.bare(expression);
    Set<Element> visited = new HashSet<>();
    while (program.elementOf(at) instanceof VariableElement variable
        && variable.getKind() != ElementKind.ENUM_CONSTANT
        && (variable.getKind().isField()
            ? variable.getModifiers().contains(Modifier.FINAL)
            : !isAssigned(variable))
        && visited.add(variable)) {
      Optional<TreePath> value = initializerOf(variable);
      if (value.isEmpty()) {
        break;
      }
      at = Syntax.bare(value.get());
    }
    return at;
  }

  private Optional<TreePath> initializerOf(Element variable) {
    return program
        .declarationOf(variable)
        .flatMap(
            path ->
                Optional.ofNullable(((VariableTree) path.getLeaf()).getInitializer())
                    .map(value -> Syntax.child(path, value)));
  }

  /** The value of a string, a number or a boolean that is the same in every run. */
  public Optional<Object> constant(TreePath expression) {
    TreePath at = resolve(expression);
    if (at.getLeaf() instanceof LiteralTree literal) {
      return Optional.ofNullable(literal.getValue());
    } else if (program.elementOf(Syntax.bare(expression)) instanceof VariableElement variable
        && variable.getConstantValue() != null) {
      return Optional.of(variable.getConstantValue());
    } else if (program.elementOf(at) instanceof VariableElement variable) {
      return Optional.ofNullable(variable.getConstantValue());
    }
    return Syntax.receiver(at)
        .map(program::elementOf)
        .filter(receiver -> receiver.getKind() == ElementKind.ENUM_CONSTANT)
        .filter(
            receiver ->
                Syntax.methodName(at).equals("name")
                    || (Syntax.methodName(at).equals("toString") && keepsItsName(receiver, at)))
        .filter(receiver -> Syntax.arguments(at).isEmpty())
        .map(receiver -> receiver.getSimpleName().toString());
  }

  /**
   * A constant's own body could override the method, and only the source shows that it has none.
   */
  private boolean keepsItsName(Element constant, TreePath toString) {
    return program.ownerOf(toString).equals("java.lang.Enum")
        && requireNonNull(constant.getEnclosingElement()).getModifiers().contains(Modifier.FINAL);
  }

  public Optional<String> string(TreePath expression) {
    return constant(expression).filter(String.class::isInstance).map(String.class::cast);
  }

  /** All that the source ever puts into a variable. Empty if it may get other values. */
  public Optional<List<TreePath>> valuesOf(Element variable) {
    TreePath declaration = program.declarationOf(variable).orElse(null);
    if (declaration == null) {
      return Optional.empty();
    }
    List<TreePath> values = new ArrayList<>(initializerOf(variable).stream().toList());
    Tree parent = Syntax.parentOf(declaration);
    if (parent instanceof MethodTree method
        && program.elementOf(declaration.getParentPath()) instanceof ExecutableElement callee) {
      int index = method.getParameters().indexOf(declaration.getLeaf());
      List<TreePath> calls = callsOf(callee).orElse(List.of());
      if (calls.isEmpty() || callee.isVarArgs()) {
        return Optional.empty();
      }
      calls.forEach(call -> values.add(Syntax.arguments(call).get(index)));
    } else if (parent instanceof EnhancedForLoopTree
        || !(variable.getKind() == ElementKind.LOCAL_VARIABLE
            || variable.getKind() == ElementKind.FIELD)) {
      return Optional.empty();
    }
    for (TreePath reference : program.referencesTo(variable)) {
      if (isWrite(reference)) {
        TreePath write = Syntax.wrapped(reference).getParentPath();
        if (!(write.getLeaf() instanceof AssignmentTree assignment)) {
          return Optional.empty();
        }
        values.add(Syntax.child(write, assignment.getExpression()));
      }
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values);
  }

  /**
   * The calls that may reach a method. Empty if a library or a method reference may call it too.
   */
  private Optional<List<TreePath>> callsOf(ExecutableElement method) {
    List<ExecutableElement> targets = withOverridden(method);
    if (targets.stream().anyMatch(target -> program.declarationOf(target).isEmpty())) {
      return Optional.empty();
    }
    List<TreePath> calls = new ArrayList<>();
    for (ExecutableElement target : targets) {
      for (TreePath reference : program.referencesTo(target)) {
        TreePath call =
            reference.getLeaf() instanceof NewClassTree ? reference : reference.getParentPath();
        if (reference.getLeaf() instanceof MemberReferenceTree
            || Syntax.arguments(call).size() != method.getParameters().size()) {
          return Optional.empty();
        }
        calls.add(call);
      }
    }
    return Optional.of(calls);
  }

  private List<ExecutableElement> withOverridden(ExecutableElement method) {
    TypeElement owner = (TypeElement) requireNonNull(method.getEnclosingElement());
    return program
        .lineageOf(owner)
        .flatMap(type -> type.getEnclosedElements().stream())
        .filter(member -> member.getSimpleName().equals(method.getSimpleName()))
        .filter(ExecutableElement.class::isInstance)
        .map(ExecutableElement.class::cast)
        .filter(other -> other.equals(method) || program.elements().overrides(method, other, owner))
        .toList();
  }

  /** The clauses that may catch what is thrown here, in its own method or in any that calls it. */
  public List<CatchTree> catchesAround(TreePath place) {
    List<CatchTree> clauses = new ArrayList<>();
    Set<Element> visited = new HashSet<>();
    Deque<TreePath> waiting = new ArrayDeque<>(List.of(place));
    while (!waiting.isEmpty()) {
      for (TreePath at = waiting.remove(); at.getParentPath() != null; at = at.getParentPath()) {
        if (Syntax.parentOf(at) instanceof TryTree attempt && Syntax.is(at, attempt.getBlock())) {
          clauses.addAll(attempt.getCatches());
        } else if (at.getLeaf() instanceof MethodTree
            && program.elementOf(at) instanceof ExecutableElement method
            && visited.add(method)) {
          withOverridden(method).forEach(target -> waiting.addAll(program.referencesTo(target)));
        }
      }
    }
    return clauses;
  }

  /** The declaration of the one method that this call can run, if the source has it. */
  public Optional<TreePath> calleeOf(TreePath call) {
    return call.getLeaf() instanceof MethodInvocationTree
            && program.elementOf(call) instanceof ExecutableElement method
            && (!Collections.disjoint(
                    method.getModifiers(),
                    Set.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL))
                || requireNonNull(method.getEnclosingElement())
                    .getModifiers()
                    .contains(Modifier.FINAL))
        ? program
            .declarationOf(method)
            .filter(path -> ((MethodTree) path.getLeaf()).getBody() != null)
        : Optional.empty();
  }

  /** The local variable that this is the first or a later value of. */
  public Optional<Element> localThatGets(TreePath expression) {
    TreePath parent = Syntax.wrapped(expression).getParentPath();
    Element target =
        parent.getLeaf() instanceof VariableTree
            ? program.elementOf(parent)
            : parent.getLeaf() instanceof AssignmentTree assignment
                    && Syntax.parentOf(parent) instanceof ExpressionStatementTree
                ? program.elementOf(Syntax.child(parent, assignment.getVariable()))
                : null;
    return Optional.ofNullable(target)
        .filter(variable -> variable.getKind() == ElementKind.LOCAL_VARIABLE);
  }
}
