package dev.tuplesmith.cli.port.rewrite;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.SourceFile;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The changes to one file. A change may keep parts of what it replaces, with their own changes. */
final class Edits {
  private static final int NARROW = 100;
  private static final int WIDE = 120;

  private record Edit(int start, int end, int number, Supplier<String> text) {}

  private final SourceFile file;
  private final CompilationUnitTree unit;
  private final Program program;
  private final Set<ClassName> imported = new TreeSet<>();
  private int count;

  /** At one place, an insertion comes first, and then the edit that holds the others. */
  private final TreeSet<Edit> waiting =
      new TreeSet<>(
          Comparator.comparingInt(Edit::start)
              .thenComparing(edit -> edit.end > edit.start)
              .thenComparingInt(edit -> -edit.end)
              .thenComparingInt(Edit::number));

  Edits(TreePath any, Program program) {
    this.program = program;
    file = program.fileOf(any);
    unit = any.getCompilationUnit();
  }

  void replace(int start, int end, Supplier<String> text) {
    waiting.add(new Edit(start, end, ++count, text));
  }

  void replace(TreePath tree, Supplier<String> text) {
    replace(program.start(tree), program.end(tree), text);
  }

  /** Puts a statement before another, on a line of its own if the other has one. */
  void insertBefore(TreePath statement, String text) {
    int start = program.start(statement);
    String indent = indentAt(start);
    replace(
        start, start, () -> text + (columnOf(start) == indent.length() ? lineEnd() + indent : " "));
  }

  /** The new text of a tree. Each tree can be asked for once. */
  String render(TreePath tree) {
    return render(program.start(tree), program.end(tree));
  }

  String render(int start, int end) {
    StringBuilder text = new StringBuilder();
    int at = start;
    for (Edit edit = firstAt(at); edit != null && edit.start < end; edit = firstAt(at)) {
      waiting.remove(edit);
      text.append(original(at, edit.start)).append(edit.text.get());
      at = edit.end;
    }
    return text.append(original(at, end)).toString();
  }

  private @Nullable Edit firstAt(int position) {
    return waiting.ceiling(new Edit(position, position, 0, () -> ""));
  }

  String original(int start, int end) {
    return file.text().substring(start, end);
  }

  /** How to spell a class of the port's package. Their simple names are new to all the source. */
  String nameOf(ClassName type) {
    imported.add(type);
    return type.simpleName();
  }

  String lineEnd() {
    return file.lineEnd();
  }

  int columnOf(int position) {
    return position - file.text().lastIndexOf('\n', position - 1) - 1;
  }

  /** That of the line. */
  String indentAt(int position) {
    String line = original(position - columnOf(position), position + 1);
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  /** One level, as the file has it. */
  String indentStep() {
    Matcher first = Pattern.compile("(?m)^(\\t| +)[^\\s*]").matcher(file.text());
    return first.find() ? first.group(1) : "    ";
  }

  /** What goes before the rest of a statement that is too long for the line at this position. */
  String lineBreakAt(int position) {
    return lineEnd() + indentAt(position) + indentStep().repeat(2);
  }

  /** Whether so many characters fit on one line from this position on. */
  boolean fits(int position, int length) {
    int end = columnOf(position) + length;
    return end <= NARROW
        || (end <= WIDE && file.text().lines().anyMatch(line -> line.length() > NARROW));
  }

  /** The whole new text. */
  SourceFile apply() {
    Imports imports = new Imports(unit, program);
    String body = Leftovers.without(render(imports.end(), file.text().length()), unit, program);
    return new SourceFile(file.path(), imports.headFor(body, imported) + body);
  }
}
