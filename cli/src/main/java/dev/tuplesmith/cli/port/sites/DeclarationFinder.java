package dev.tuplesmith.cli.port.sites;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Finds where streams get their fields. */
record DeclarationFinder(Program program, Flows flows, Deployment deployment, Mocks mocks) {
  List<Declaration> declarations() {
    return program.calls().stream()
        .filter(
            call ->
                Syntax.methodName(call).matches("declare|declareStream")
                    && program.ownerOf(call).equals(Storm.DECLARER)
                    && Syntax.receiver(call).isPresent())
        .map(this::declaration)
        .toList();
  }

  private Declaration declaration(TreePath call) {
    Origin origin =
        deployment.ownerOf(call).orElse(Origin.unknown("it stands in no spout or bolt"));
    List<TreePath> arguments = Syntax.arguments(call);
    Optional<String> id =
        Syntax.methodName(call).equals("declare")
            ? Optional.of(Storm.DEFAULT_STREAM)
            : flows.string(arguments.get(0));
    int directIndex = Storm.parameterOf(call, "boolean", program);
    Optional<Object> isDirect =
        directIndex < 0 ? Optional.of(false) : flows.constant(arguments.get(directIndex));
    Optional<List<String>> fields = namesIn(flows.resolve(arguments.get(arguments.size() - 1)));
    List<SeenStream> streams =
        outputsOf(origin).filter(stream -> id.equals(Optional.of(stream.id()))).toList();
    String doubt = origin.doubt();
    if (doubt == null) {
      boolean isFixed =
          !streams.isEmpty()
              && streams.stream()
                  .allMatch(
                      stream ->
                          fields.equals(Optional.of(stream.fields()))
                              && isDirect.equals(Optional.of(stream.isDirect())));
      doubt =
          !isFixed
              ? "its stream or its fields are chosen at run time"
              : program.textOf(call).matches("(?s).*/[*/].*")
                  ? "a comment stands inside it"
                  : mocks.find(Mocks.Habit.WATCHES_DECLARER, call, origin, program).orElse(null);
    }
    List<String> constants =
        arguments.stream()
            .map(program::elementOf)
            .filter(
                element ->
                    element != null
                        && element.getKind().isField()
                        && element.getModifiers().contains(Modifier.STATIC))
            .map(element -> requireNonNull(element).getSimpleName().toString())
            .filter(name -> !name.startsWith("DEFAULT_"))
            .toList();
    return new Declaration(call, origin, streams, constants, doubt);
  }

  List<Declaration.FieldList> fieldLists() {
    List<Declaration.FieldList> all = new ArrayList<>();
    for (TreePath creation : program.calls()) {
      if (Syntax.parentOf(creation) instanceof ReturnTree
          && !program.textOf(creation).matches("(?s).*/[*/].*")) {
        for (List<String> names : namesIn(creation).stream().toList()) {
          deployment
              .ownerOf(creation)
              .map(
                  owner ->
                      outputsOf(owner).filter(stream -> stream.fields().equals(names)).toList())
              .filter(streams -> !streams.isEmpty())
              .ifPresent(streams -> all.add(new Declaration.FieldList(creation, streams)));
        }
      }
    }
    return all;
  }

  private static Stream<SeenStream> outputsOf(Origin origin) {
    return origin.components().stream().flatMap(component -> component.outputs.stream());
  }

  private Optional<List<String>> namesIn(TreePath creation) {
    if (!(creation.getLeaf() instanceof NewClassTree)
        || !program.ownerOf(creation).equals(Storm.FIELDS)) {
      return Optional.empty();
    }
    List<TreePath> arguments = Syntax.arguments(creation);
    List<String> names = arguments.stream().flatMap(name -> flows.string(name).stream()).toList();
    return names.size() == arguments.size() ? Optional.of(names) : Optional.empty();
  }
}
