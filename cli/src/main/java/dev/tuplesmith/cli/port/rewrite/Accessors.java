package dev.tuplesmith.cli.port.rewrite;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.schemas.Column;
import dev.tuplesmith.cli.port.schemas.FieldTypes;
import dev.tuplesmith.cli.port.sites.Read;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenType;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Puts an accessor in the place of a read. An accessor of another type gets a cast to the old one,
 * unless the code around it cannot tell: the type could pick another overload, or change {@code
 * ==}.
 */
record Accessors(Program program, FieldTypes types) {
  void replace(Read read, Column column, Edits edits, Supplier<String> value) {
    Supplier<String> access = () -> value.get() + "." + column.accessor() + "()";
    TreePath whole = read.whole();
    TypeMirror wanted = program.typeOf(whole);
    boolean hasCast = whole.getLeaf() instanceof TypeCastTree;
    if (program.types().isSameType(column.type(), wanted)
        || (isNarrower(column.type(), wanted) && isIndifferent(whole, column.type()))) {
      TreePath around = Syntax.wrapped(whole);
      edits.replace(
          hasCast && Syntax.parentOf(around) instanceof MemberSelectTree ? around : whole, access);
    } else if (hasCast) {
      edits.replace(read.call(), access);
    } else {
      boolean bindsTighter =
          Syntax.parentOf(whole) instanceof MemberSelectTree
              || Syntax.parentOf(whole) instanceof MemberReferenceTree
              || Syntax.parentOf(whole) instanceof ArrayAccessTree;
      String cast = "(" + SeenType.shortName(program.nameOf(wanted)) + ") ";
      if (Syntax.parentOf(whole) instanceof ExpressionStatementTree) {
        edits.replace(whole, access);
      } else {
        edits.replace(
            whole, () -> bindsTighter ? "(" + cast + access.get() + ")" : cast + access.get());
      }
    }
  }

  private boolean isNarrower(TypeMirror type, TypeMirror wanted) {
    return !wanted.getKind().isPrimitive() && program.types().isSubtype(types.boxed(type), wanted);
  }

  private boolean isIndifferent(TreePath read, TypeMirror type) {
    TreePath at = Syntax.wrapped(read);
    TreePath up = at.getParentPath();
    Tree parent = up.getLeaf();
    if (Syntax.argumentIndex(at) >= 0) {
      return type.getKind() != TypeKind.ARRAY && hasOneMeaning(up);
    }
    return switch (parent.getKind()) {
      case VARIABLE -> program.spellsItsType(up);
      case ASSIGNMENT, IF, WHILE_LOOP, LOGICAL_COMPLEMENT, UNARY_MINUS -> true;
      case RETURN ->
          Syntax.outwards(up)
                  .map(TreePath::getLeaf)
                  .filter(
                      tree -> tree instanceof MethodTree || tree instanceof LambdaExpressionTree)
                  .findFirst()
                  .orElseThrow()
              instanceof MethodTree;
      case MEMBER_SELECT ->
          !type.getKind().isPrimitive()
              && Syntax.callOn(at)
                  .filter(call -> Syntax.methodName(call).matches("toString|hashCode|equals"))
                  .isPresent();
      case EQUAL_TO, NOT_EQUAL_TO -> !type.getKind().isPrimitive() && Syntax.isTestedForNull(at);
      default -> parent instanceof BinaryTree || parent instanceof CompoundAssignmentTree;
    };
  }

  /** Whether the call would reach the same method, with the same result type. */
  private boolean hasOneMeaning(TreePath call) {
    if (!(program.elementOf(call) instanceof ExecutableElement method)
        || !method.getTypeParameters().isEmpty()) {
      return false;
    } else if (call.getLeaf() instanceof NewClassTree creation) {
      TypeElement owner = (TypeElement) requireNonNull(method.getEnclosingElement());
      return creation.getClassBody() == null
          && owner.getTypeParameters().isEmpty()
          && !hasRival(method, owner.getEnclosedElements());
    }
    Element owner =
        Syntax.receiver(call)
            .map(
                receiver ->
                    program.types().asElement(program.types().erasure(program.typeOf(receiver))))
            .or(
                () ->
                    Syntax.outwards(call)
                        .filter(at -> at.getLeaf() instanceof ClassTree)
                        .findFirst()
                        .map(program::elementOf))
            .orElse(null);
    return owner instanceof TypeElement type
        && !hasRival(method, program.elements().getAllMembers(type))
        && !hasRival(method, requireNonNull(method.getEnclosingElement()).getEnclosedElements());
  }

  private boolean hasRival(ExecutableElement method, List<? extends Element> members) {
    return members.stream()
        .anyMatch(
            member ->
                member instanceof ExecutableElement other
                    && other.getSimpleName().equals(method.getSimpleName())
                    && !other.getParameters().isEmpty()
                    && (other.getParameters().size() == method.getParameters().size()
                        || other.isVarArgs()
                        || method.isVarArgs())
                    && !erasedParameters(other).equals(erasedParameters(method)));
  }

  private List<String> erasedParameters(ExecutableElement method) {
    return method.getParameters().stream()
        .map(parameter -> program.types().erasure(parameter.asType()).toString())
        .toList();
  }
}
