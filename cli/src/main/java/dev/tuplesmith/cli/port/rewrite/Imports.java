package dev.tuplesmith.cli.port.rewrite;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.SourceFile;
import dev.tuplesmith.cli.port.source.Syntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The head of a file, up to the end of its imports. */
final class Imports {
  private record Line(String name, boolean isStatic, int start, int end) {}

  private final SourceFile file;
  private final String packageName;
  private final int packageEnd;
  private final List<Line> lines = new ArrayList<>();

  Imports(CompilationUnitTree unit, Program program) {
    TreePath root = new TreePath(unit);
    file = program.fileOf(root);
    packageName = Objects.toString(unit.getPackageName(), "");
    packageEnd = unit.getPackage() == null ? 0 : program.end(Syntax.child(root, unit.getPackage()));
    for (ImportTree each : unit.getImports()) {
      TreePath path = Syntax.child(root, each);
      // Lombok adds imports of its own.
      if (program.textOf(path).startsWith("import")) {
        lines.add(
            new Line(
                each.getQualifiedIdentifier().toString(),
                each.isStatic(),
                program.start(path),
                program.end(path)));
      }
    }
  }

  /** After the line that the last import or the package ends on, unless code follows there. */
  int end() {
    return afterLineOf(lines.isEmpty() ? packageEnd : lines.get(lines.size() - 1).end);
  }

  private int afterLineOf(int position) {
    Matcher rest =
        Pattern.compile("[ \\t]*(//.*)?\\r?\\n")
            .matcher(file.text())
            .region(position, file.text().length());
    return position > 0 && rest.lookingAt() ? rest.end() : position;
  }

  /**
   * The head with these imports added in order, and without those that the new body has no more use
   * for.
   */
  String headFor(String body, Collection<ClassName> needed) {
    Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    needed.stream()
        .filter(type -> !type.packageName().equals(packageName))
        .map(ClassName::canonicalName)
        .sorted()
        .forEach(
            name ->
                insertions.merge(
                    placeFor(name), "import " + name + ";" + file.lineEnd(), String::concat));
    if (lines.stream().allMatch(Line::isStatic)) {
      insertions.replaceAll(
          (place, text) -> place == 0 ? text + file.lineEnd() : file.lineEnd() + text);
    }
    String before = file.text().substring(end());
    Map<Integer, Integer> removals = new HashMap<>();
    for (Line line : lines) {
      Pattern use =
          Pattern.compile(
              "(?<![\\w$.])"
                  + Pattern.quote(line.name.substring(line.name.lastIndexOf('.') + 1))
                  + "(?![\\w$])");
      if (!line.name.endsWith("*") && use.matcher(before).find() && !use.matcher(body).find()) {
        removals.put(line.start, afterLineOf(line.end));
        insertions.putIfAbsent(line.start, "");
      }
    }
    StringBuilder head = new StringBuilder(file.text().substring(0, end()));
    insertions.forEach(
        (place, text) -> head.replace(place, removals.getOrDefault(place, place), text));
    return head.toString();
  }

  /** Many styles keep the JDK's imports in a group of their own, before or after the others. */
  private int placeFor(String name) {
    List<Line> plain = lines.stream().filter(line -> !line.isStatic).toList();
    boolean isSorted =
        plain.equals(plain.stream().sorted(Comparator.comparing(Line::name)).toList());
    List<Line> peers =
        isSorted ? plain : plain.stream().filter(line -> !line.name.startsWith("java")).toList();
    return peers.stream()
        .filter(line -> line.name.compareTo(name) < 0)
        .max(Comparator.comparing(Line::name))
        .map(line -> afterLineOf(line.end))
        .orElseGet(() -> peers.isEmpty() ? end() : peers.get(0).start);
  }
}
