package dev.tuplesmith.cli.port.rewrite;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import dev.tuplesmith.cli.draft.Names;
import dev.tuplesmith.cli.port.schemas.FieldTypes;
import dev.tuplesmith.cli.port.schemas.Shape;
import dev.tuplesmith.cli.port.sites.Component;
import dev.tuplesmith.cli.port.sites.Read;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Turns reads into calls of accessors. The {@code from} of an input stands where its first read
 * stood, and never above it, since the code before may be there to keep other tuples away.
 */
final class ReadRewriter {
  private final Workbench bench;
  private final Program program;
  private final Accessors accessors;
  private final Map<Element, List<Group>> byTuple = new HashMap<>();
  private final Map<Tree, Set<String>> namesByMember = new HashMap<>();
  private final Map<List<?>, String> variables = new HashMap<>();
  private final Map<List<?>, Set<Shape>> readAs = new HashMap<>();

  /** The reads that one {@code from} serves. */
  private static final class Group {
    final List<Read> reads = new ArrayList<>();

    /** Before which the {@code from} can stand in a variable. */
    @Nullable TreePath statement;

    @Nullable String variable;

    List<SeenStream> streams() {
      return reads.get(0).streams();
    }
  }

  ReadRewriter(Workbench bench, FieldTypes types) {
    this.bench = bench;
    program = bench.program;
    accessors = new Accessors(program, types);
  }

  void rewrite(List<Read> reads) {
    Set<Group> groups = new LinkedHashSet<>();
    for (Read read : reads) {
      Optional<String> doubt =
          Optional.ofNullable(read.doubt()).or(() -> bench.hazards.againstReading(read.streams()));
      if (bench.admits(Outcome.Kind.READ, read.call(), read.origin(), doubt)) {
        Group group =
            inScopeAt(read.tuple())
                .filter(
                    each ->
                        each.streams().stream()
                            .allMatch(stream -> stream.fields().contains(read.field())))
                .findFirst()
                .orElseGet(() -> start(read));
        group.reads.add(read);
        groups.add(group);
      }
    }
    groups.forEach(this::rewrite);
  }

  private Stream<Group> inScopeAt(TreePath tuple) {
    return bench.flows.fixedLocal(tuple).stream()
        .flatMap(variable -> byTuple.getOrDefault(variable, List.of()).stream())
        .filter(
            group ->
                group.statement != null
                    && program.start(group.statement) <= program.start(tuple)
                    && program.end(tuple) <= program.end(group.statement.getParentPath()));
  }

  private Group start(Read read) {
    Group group = new Group();
    for (Element tuple : bench.flows.fixedLocal(read.tuple()).stream().toList()) {
      int declared = program.declarationOf(tuple).map(program::start).orElse(Integer.MAX_VALUE);
      group.statement =
          Syntax.statementThatRuns(read.call())
              .filter(
                  statement ->
                      declared < program.start(statement)
                          && !program.textOf(statement).matches("(?s)(this|super)\\s*\\(.*"))
              .orElse(null);
      byTuple.computeIfAbsent(tuple, key -> new ArrayList<>()).add(group);
    }
    return group;
  }

  private void rewrite(Group group) {
    Read first = group.reads.get(0);
    Edits edits = bench.editsOf(first.call());
    Shape schema = schemaOf(group);
    String from = bench.generatedOf(schema, first.call()) + ".from(";
    if (group.statement != null && group.reads.size() > 1) {
      group.variable = variableFor(schema, first, group.statement);
      edits.insertBefore(
          group.statement,
          "%s %s = %s%s);"
              .formatted(
                  edits.nameOf(schema.drafted().name()),
                  group.variable,
                  from,
                  program.textOf(first.tuple())));
    }
    for (Read read : group.reads) {
      accessors.replace(
          read,
          schema.column(read.field()),
          edits,
          () -> group.variable != null ? group.variable : from + edits.render(read.tuple()) + ")");
    }
    for (Component component : first.origin().components()) {
      group
          .streams()
          .forEach(
              stream ->
                  readAs
                      .computeIfAbsent(List.of(component, stream), key -> new HashSet<>())
                      .add(schema));
    }
  }

  private Shape schemaOf(Group group) {
    if (bench.schemas.areAlike(group.streams())) {
      return bench.schemas.of(group.streams().get(0));
    }
    String reader =
        Syntax.outwards(group.reads.get(0).call())
            .map(TreePath::getLeaf)
            .filter(ClassTree.class::isInstance)
            .map(type -> ((ClassTree) type).getSimpleName().toString())
            .filter(name -> !name.isEmpty())
            .findFirst()
            .orElseThrow();
    List<String> used = group.reads.stream().map(Read::field).toList();
    return bench.schemas.viewOf(
        group.streams(),
        group.streams().get(0).fields().stream().filter(used::contains).toList(),
        reader);
  }

  /** Blocks side by side can use one name again, but the cases of a switch share a scope. */
  private String variableFor(Shape schema, Read read, TreePath statement) {
    TreePath member =
        Syntax.outwards(statement)
            .filter(at -> at.getParentPath() != null && Syntax.parentOf(at) instanceof ClassTree)
            .reduce((inner, outer) -> outer.getLeaf() instanceof ClassTree ? inner : outer)
            .orElseThrow();
    Set<String> taken = namesByMember.computeIfAbsent(member.getLeaf(), ReadRewriter::namesIn);
    boolean isNested =
        Syntax.parentOf(statement) instanceof CaseTree
            || inScopeAt(read.tuple()).anyMatch(outer -> outer.variable != null);
    return variables.computeIfAbsent(
        List.of(
            isNested ? statement.getLeaf() : member.getLeaf(),
            requireNonNull(program.elementOf(read.tuple())),
            schema.drafted().name()),
        key -> {
          String name =
              new Names(taken).claim(Names.lowerCamel(schema.drafted().name().simpleName()), "in");
          taken.add(name);
          return name;
        });
  }

  private static Set<String> namesIn(Tree member) {
    Set<String> names = new HashSet<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        String name =
            tree instanceof IdentifierTree use
                ? use.getName().toString()
                : tree instanceof VariableTree variable ? variable.getName().toString() : "";
        if (!name.isEmpty() && !Character.isUpperCase(name.charAt(0))) {
          names.add(name);
        }
        return super.scan(tree, null);
      }
    }.scan(member, null);
    return names;
  }

  /** The value of an input, from the variable that holds it if one does. */
  Supplier<String> valueOf(TreePath tuple, Shape schema) {
    return inScopeAt(tuple)
        .filter(group -> group.variable != null && schemaOf(group).equals(schema))
        .findFirst()
        .<Supplier<String>>map(group -> () -> requireNonNull(group.variable))
        .orElse(
            () ->
                bench.generatedOf(schema, tuple)
                    + ".from("
                    + bench.editsOf(tuple).render(tuple)
                    + ")");
  }

  /** The schemas that a component's rewritten code reads a stream as. */
  Set<Shape> schemasOf(Component component, SeenStream input) {
    return readAs.getOrDefault(List.of(component, input), Set.of());
  }
}
