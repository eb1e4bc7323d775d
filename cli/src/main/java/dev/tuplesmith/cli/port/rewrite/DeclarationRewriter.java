package dev.tuplesmith.cli.port.rewrite;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.draft.Text;
import dev.tuplesmith.cli.port.schemas.Shape;
import dev.tuplesmith.cli.port.sites.Component;
import dev.tuplesmith.cli.port.sites.Declaration;
import dev.tuplesmith.cli.port.sites.Origin;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Has components tell the topology check their schemas. */
final class DeclarationRewriter {
  private final Workbench bench;
  private final Program program;
  private final Set<SeenStream> declared = new HashSet<>();

  DeclarationRewriter(Workbench bench) {
    this.bench = bench;
    program = bench.program;
  }

  /** Whether its component now declares the stream with its schema. */
  boolean declares(SeenStream stream) {
    return declared.contains(stream);
  }

  /**
   * The check takes a stream that is declared with a schema to need no Kryo registration, so it
   * must carry nothing but typed values.
   */
  void rewrite(Declaration declaration, Predicate<SeenStream> mayBeUntyped) {
    List<SeenStream> streams = declaration.streams();
    TreePath call = declaration.call();
    Optional<String> doubt =
        Optional.ofNullable(declaration.doubt())
            .or(() -> bench.hazards.againstSending(streams))
            .or(
                () ->
                    streams.stream()
                        .filter(mayBeUntyped)
                        .findFirst()
                        .map(stream -> stream + " may still carry untyped tuples"))
            .or(
                () ->
                    Optional.of("it declares streams with different schemas")
                        .filter(any -> !bench.schemas.areAlike(streams)));
    if (bench.admits(Outcome.Kind.DECLARATION, call, declaration.origin(), doubt)) {
      declared.addAll(streams);
      String constant = bench.constantOf(streams.get(0), call);
      Edits edits = bench.editsOf(call);
      edits.replace(
          call,
          () -> constant + ".declare(" + edits.render(Syntax.receiver(call).orElseThrow()) + ")");
    }
  }

  void rewrite(Declaration.FieldList list) {
    SeenStream stream = list.streams().get(0);
    if (bench.schemas.has(stream)
        && bench.schemas.areAlike(list.streams())
        && !bench.isBarred(list.creation())) {
      String fields = bench.generatedOf(bench.schemas.of(stream), list.creation()) + ".FIELDS";
      bench.editsOf(list.creation()).replace(list.creation(), () -> fields);
    }
  }

  /**
   * Adds what a bolt reads to its own {@code declareOutputFields}, if no subclass inherits that.
   */
  void addReadings(TypeElement bolt, Origin users, ReadRewriter reads) {
    TreePath method =
        ElementFilter.methodsIn(bolt.getEnclosedElements()).stream()
            .filter(
                each ->
                    each.getSimpleName().contentEquals("declareOutputFields")
                        && each.getParameters().size() == 1)
            .flatMap(each -> program.declarationOf(each).stream())
            .findFirst()
            .orElse(null);
    if (method == null
        || bench.isBarred(method)
        || users.doubt() != null
        || !program.subclassesOf(bolt).isEmpty()) {
      return;
    }
    Map<String, Set<Set<Shape>>> byId = new TreeMap<>();
    for (Component component : users.components()) {
      component
          .streamsRead()
          .forEach(
              input ->
                  byId.computeIfAbsent(input.id(), id -> new HashSet<>())
                      .add(reads.schemasOf(component, input)));
    }
    MethodTree tree = (MethodTree) method.getLeaf();
    String declarer = tree.getParameters().get(0).getName().toString();
    boolean readsAllAlike = Set.copyOf(byId.values()).size() == 1;
    Set<String> lines = new LinkedHashSet<>();
    byId.forEach(
        (id, ways) -> {
          Set<Shape> schemas = ways.iterator().next();
          if (ways.size() == 1 && schemas.size() == 1) {
            lines.add(
                bench.generatedOf(schemas.iterator().next(), method)
                    + ".SCHEMA.reads("
                    + declarer
                    + (readsAllAlike ? "" : ", null, " + Text.literal(id))
                    + ");");
          }
        });
    if (!lines.isEmpty()) {
      putFirst(lines, Syntax.child(method, tree.getBody()));
    }
  }

  private void putFirst(Collection<String> lines, TreePath body) {
    Edits edits = bench.editsOf(body);
    List<? extends StatementTree> statements = Syntax.statementsOf(body.getLeaf());
    if (!statements.isEmpty()) {
      lines.forEach(line -> edits.insertBefore(Syntax.child(body, statements.get(0)), line));
      return;
    }
    String outer = edits.lineEnd() + edits.indentAt(program.start(body.getParentPath()));
    String text = program.textOf(body);
    String comments = text.substring(0, text.length() - 1).stripTrailing();
    edits.replace(
        body,
        () ->
            lines.stream()
                .map(line -> outer + edits.indentStep() + line)
                .collect(joining("", comments, outer + "}")));
  }
}
