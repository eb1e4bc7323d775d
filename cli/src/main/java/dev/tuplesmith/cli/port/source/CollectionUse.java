package dev.tuplesmith.cli.port.source;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * Shows that code would not notice if it got an immutable copy of a collection, of another class.
 */
public final class CollectionUse {
  private static final Pattern QUERY =
      Pattern.compile(
          "size|isEmpty|contains(Key|Value|All)?|get|getOrDefault|(lastI|i)ndexOf|stream|forEach|toArray|toString|hashCode|equals");
  private static final Pattern VIEW = Pattern.compile("keySet|values|subList");
  private static final Pattern INTERFACE =
      Pattern.compile("java\\.util\\.(List|Set|Map|Collection)|java\\.lang\\.(Iterable|Object)");

  /** Methods that copy or print what they are given, each as its class's name and its own. */
  private static final Pattern COPIES =
      Pattern.compile(
          "java\\.util\\.(?!Enum)\\w*(List|Set|Map|Collection|Deque)#(|addAll|putAll|containsAll|copyOf)"
              + "|java\\.lang\\.(String#(valueOf|join|format|formatted)|StringBuilder#append)|java\\.io\\.Print\\w+#print\\w*"
              + "|com\\.google\\.common\\.collect\\.\\w+#(copyOf|new(Array|Linked|Hash)\\w+)|org\\.(slf4j|apache\\.(logging\\.)?log4j)\\.\\w+#\\w+");

  private final Program program;
  private final Flows flows;
  private final Predicate<TreePath> harmless;
  private final Set<Element> visited = new HashSet<>();

  private CollectionUse(Program program, Flows flows, Predicate<TreePath> harmless) {
    this.program = program;
    this.flows = flows;
    this.harmless = harmless;
  }

  /** Takes a test for more calls that may be given the collection. */
  public static boolean onlyLooksAt(
      TreePath collection, Program program, Flows flows, Predicate<TreePath> harmless) {
    return new CollectionUse(program, flows, harmless).looksAt(collection);
  }

  private boolean looksAt(TreePath expression) {
    TreePath at = Syntax.wrapped(expression);
    TreePath up = at.getParentPath();
    Optional<TreePath> call = Syntax.callOn(at);
    Optional<Element> local = flows.localThatGets(at);
    if (call.isPresent()) {
      return isQuery(call.get());
    } else if (local.isPresent()) {
      return looksAtAll(local.get());
    } else if (up.getLeaf() instanceof TypeCastTree) {
      return INTERFACE.matcher(program.nameOf(program.typeOf(up))).matches() && looksAt(up);
    } else if (Syntax.argumentIndex(at) >= 0) {
      return isLookedAtBy(up, Syntax.argumentIndex(at));
    }
    return up.getLeaf() instanceof EnhancedForLoopTree
        || up.getLeaf().getKind() == Tree.Kind.PLUS
        || Syntax.isTestedForNull(at);
  }

  private boolean isQuery(TreePath call) {
    String name = Syntax.methodName(call);
    if (name.equals("entrySet")) {
      return !program.fileOf(call).text().contains("setValue") && looksAt(call);
    }
    return QUERY.matcher(name).matches() || (VIEW.matcher(name).matches() && looksAt(call));
  }

  private boolean isLookedAtBy(TreePath call, int index) {
    return COPIES.matcher(program.ownerOf(call) + "#" + Syntax.methodName(call)).matches()
        || harmless.test(call)
        || (flows.calleeOf(call).isPresent()
            && program.elementOf(call) instanceof ExecutableElement method
            && !method.isVarArgs()
            && looksAtAll(method.getParameters().get(index)));
  }

  private boolean looksAtAll(Element variable) {
    return !visited.add(variable)
        || program.referencesTo(variable).stream()
            .allMatch(use -> Flows.isWrite(use) || looksAt(use));
  }
}
