package dev.tuplesmith.cli.port.rewrite;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.tuplesmith.cli.port.source.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Takes out the private constants and the local {@code Fields} that only rewritten sites used. */
final class Leftovers {
  private Leftovers() {}

  static String without(String body, CompilationUnitTree unit, Program program) {
    Deque<TreePath> candidates = new ArrayDeque<>();
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        if (isCandidate(getCurrentPath(), program)) {
          candidates.push(getCurrentPath());
        }
        return super.visitVariable(variable, null);
      }
    }.scan(unit, null);
    String text = body;
    // From the last to the first, since a constant may be used by a later one.
    for (TreePath candidate : candidates) {
      text =
          without(
              text,
              program.textOf(candidate),
              ((VariableTree) candidate.getLeaf()).getName().toString());
    }
    return text;
  }

  private static boolean isCandidate(TreePath declaration, Program program) {
    if (!(program.elementOf(declaration) instanceof VariableElement variable)
        || program.referencesTo(variable).isEmpty()) {
      return false;
    }
    boolean isConstant =
        variable
            .getModifiers()
            .containsAll(Set.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL));
    String text = program.textOf(declaration);
    return (isConstant && variable.getConstantValue() != null && !text.contains(","))
        || ((isConstant || variable.getKind() == ElementKind.LOCAL_VARIABLE)
            && text.matches("[^=]*=\\s*new Fields\\([^()]*\\);"));
  }

  /** One with a comment on its line or above it stays. */
  private static String without(String text, String declaration, String name) {
    if (Pattern.compile("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])")
            .matcher(text)
            .results()
            .count()
        != 1) {
      return text;
    }
    Matcher line =
        Pattern.compile(
                "(?m)^(?![ \\t]*[/*])(.*?)(\\r?\\n)[ \\t]*"
                    + Pattern.quote(declaration)
                    + "[ \\t]*\\r?\\n([ \\t]*\\r?\\n)?")
            .matcher(text);
    if (!line.find()) {
      return text;
    }
    boolean needsGap =
        line.group(3) != null && !line.group(1).isBlank() && !line.group(1).endsWith("{");
    return text.substring(0, line.end(2))
        + (needsGap ? line.group(3) : "")
        + text.substring(line.end());
  }
}
