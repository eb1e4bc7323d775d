package dev.tuplesmith.cli.port.sites;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Finds the emits, and the streams that may also carry what no emit shows. */
final class EmitFinder {
  private final Program program;
  private final Flows flows;
  private final Origins origins;
  private final Mocks mocks;
  private final Hazards hazards;
  private final Deployment deployment;

  private record Traced(Send send, ListTrace trace) {}

  EmitFinder(
      Program program,
      Flows flows,
      Origins origins,
      Mocks mocks,
      Hazards hazards,
      Deployment deployment) {
    this.program = program;
    this.flows = flows;
    this.origins = origins;
    this.mocks = mocks;
    this.hazards = hazards;
    this.deployment = deployment;
  }

  List<Emit> find() {
    List<Traced> all =
        program.calls().stream()
            .filter(call -> Storm.isEmit(call, program))
            .map(this::send)
            .map(send -> new Traced(send, new ListTrace(send.values(), program, flows)))
            .toList();
    Partition<Traced> bundles = new Partition<>();
    Map<Element, Traced> byCarrier = new HashMap<>();
    for (Traced each : all) {
      each.trace.carriers.forEach(
          carrier -> bundles.join(each, byCarrier.computeIfAbsent(carrier, key -> each)));
    }
    boolean hasStrayEmits =
        all.stream()
            .anyMatch(
                each ->
                    each.send.origin().doubt() != null
                        && deployment.ownerOf(each.send.call()).isEmpty());
    program.calls().forEach(call -> noteLentCollectors(call, hasStrayEmits));
    program
        .methodReferences("emit|emitDirect")
        .map(Syntax::qualifier)
        .filter(collector -> Storm.isCollector(program.typeOf(collector), program))
        .forEach(collector -> origins.of(collector).components().forEach(hazards::hide));
    return bundles.groups(all).stream().map(this::emit).toList();
  }

  /**
   * Code that is given a collector, or asks for one, may emit where the source does not show it.
   */
  private void noteLentCollectors(TreePath call, boolean hasStrayEmits) {
    Optional<TreePath> callee = program.declarationOf(program.elementOf(call));
    for (TreePath argument : Syntax.arguments(call)) {
      if (Storm.isCollector(program.typeOf(argument), program)) {
        Set<Component> lenders = origins.of(argument).components();
        boolean isInSight =
            callee.isPresent()
                ? deployment
                    .ownerOf(callee.get())
                    .map(owner -> owner.components().containsAll(lenders))
                    .orElse(!hasStrayEmits)
                : program
                    .ownerOf(call)
                    .matches("org\\.apache\\.storm\\.topology\\.base\\..*|java\\.util\\.Objects");
        if (!isInSight) {
          lenders.forEach(hazards::hide);
        }
      }
    }
    if (hasStrayEmits && Storm.isCollector(program.typeOf(call), program)) {
      callee
          .flatMap(deployment::ownerOf)
          .ifPresent(owner -> owner.components().forEach(hazards::hide));
    }
  }

  private Send send(TreePath call) {
    TreePath collector = Syntax.receiver(call).orElseThrow();
    Origin origin = origins.of(collector);
    int idIndex = Storm.parameterOf(call, "java.lang.String", program);
    Optional<String> id =
        idIndex < 0
            ? Optional.of(Storm.DEFAULT_STREAM)
            : flows.string(Syntax.arguments(call).get(idIndex));
    List<SeenStream> streams =
        origin.components().stream()
            .flatMap(component -> component.outputs.stream())
            .filter(stream -> id.map(stream.id()::equals).orElse(true))
            .toList();
    boolean isDirect = Syntax.methodName(call).equals("emitDirect");
    boolean fitsTypedStream =
        id.isPresent()
            && Storm.PLAIN_COLLECTORS.contains(program.nameOf(program.typeOf(collector)))
            && streams.stream().allMatch(stream -> stream.isDirect() == isDirect);
    return new Send(
        call,
        origin,
        Storm.parameterOf(call, "java.util.List", program),
        idIndex,
        streams,
        fitsTypedStream);
  }

  private Emit emit(List<Traced> bundle) {
    List<Send> sends = bundle.stream().map(Traced::send).toList();
    Optional<TreePath> forwarded =
        Storm.tupleOf(Syntax.bare(sends.get(0).values()), "getValues", program);
    if (forwarded.isPresent()) {
      return forward(sends.get(0), forwarded.get());
    }
    Map<Tree, Row> rows = new LinkedHashMap<>();
    Set<Element> carriers = new LinkedHashSet<>();
    Set<Tree> steps = new HashSet<>();
    for (Traced each : bundle) {
      rows.putAll(each.trace.rows);
      carriers.addAll(each.trace.carriers);
      steps.addAll(each.trace.steps);
    }
    if (rows.isEmpty() || !bundle.stream().allMatch(each -> each.trace.isWhole)) {
      return unknown(sends, "its list is made elsewhere");
    } else if (carriers.stream()
        .flatMap(carrier -> program.referencesTo(carrier).stream())
        .anyMatch(use -> !steps.contains(use.getLeaf()) && !isAssignment(use))) {
      return unknown(sends, "its list is also used in other ways");
    }
    Set<Integer> sizes =
        rows.values().stream().map(row -> row.values().size()).collect(Collectors.toSet());
    List<Send> narrowed = sends.stream().map(send -> onStreamsOfSize(send, sizes)).toList();
    List<SeenStream> streams = narrowed.stream().flatMap(send -> send.streams().stream()).toList();
    List<SeenStream> misfits =
        streams.stream().filter(stream -> !sizes.equals(Set.of(stream.fields().size()))).toList();
    if (!misfits.isEmpty()) {
      misfits.forEach(
          stream -> hazards.forbidReads(stream, stream + " may get too few or too many values"));
      return unknown(sends, "it may send too few or too many values for " + misfits.get(0));
    } else if (streams.stream().map(SeenStream::fields).distinct().count() > 1) {
      return unknown(sends, "it serves streams with different fields");
    }
    List<TreePath> declarations =
        carriers.stream().flatMap(carrier -> program.declarationOf(carrier).stream()).toList();
    String doubt =
        declarations.stream().anyMatch(this::sharesItsType)
            ? "its variable is declared together with another"
            : doubtOn(narrowed);
    return new Emit(narrowed, List.copyOf(rows.values()), declarations, null, doubt);
  }

  private static boolean isAssignment(TreePath use) {
    return Flows.isWrite(use)
        && Syntax.parentOf(use.getParentPath()) instanceof ExpressionStatementTree;
  }

  private boolean sharesItsType(TreePath declaration) {
    return Syntax.statementsOf(Syntax.parentOf(declaration)).stream()
            .filter(
                other ->
                    program.start(Syntax.child(declaration.getParentPath(), other))
                        == program.start(declaration))
            .count()
        > 1;
  }

  /** Of the streams that an id chosen at run time may name, only those of its size are meant. */
  private static Send onStreamsOfSize(Send send, Set<Integer> sizes) {
    List<SeenStream> fitting =
        send.streams().stream().filter(stream -> sizes.contains(stream.fields().size())).toList();
    return send.streams().stream().map(SeenStream::id).distinct().count() > 1 && !fitting.isEmpty()
        ? new Send(send.call(), send.origin(), send.valuesIndex(), send.idIndex(), fitting, false)
        : send;
  }

  private Emit forward(Send send, TreePath tuple) {
    Origin origin = origins.of(tuple);
    boolean keepsItsFields =
        origin.doubt() == null
            && !origin.inputs().isEmpty()
            && Stream.concat(origin.inputs().stream(), send.streams().stream())
                    .map(SeenStream::fields)
                    .distinct()
                    .count()
                == 1;
    if (!keepsItsFields) {
      return unknown(
          List.of(send),
          Objects.requireNonNullElse(
              origin.doubt(), "it forwards inputs whose fields differ from its own"));
    }
    hazards.mayForward(origin.inputs(), send.streams());
    String doubt =
        mocks
            .find(Mocks.Habit.MOCKS_TUPLES, tuple, origin, program)
            .or(() -> mocks.find(Mocks.Habit.MAKES_TUPLES, tuple, origin, program))
            .orElse(doubtOn(List.of(send)));
    return new Emit(
        List.of(send), List.of(), List.of(), new Emit.Forward(tuple, origin.inputs()), doubt);
  }

  /** The list may be an input's own. */
  private Emit unknown(List<Send> sends, String why) {
    for (Send send : sends) {
      hazards.hide(send.streams());
      send.origin()
          .components()
          .forEach(component -> hazards.mayForward(component.streamsRead(), send.streams()));
    }
    return new Emit(sends, List.of(), List.of(), null, why);
  }

  private @Nullable String doubtOn(List<Send> sends) {
    Origin origin = Origin.union(sends.stream().map(Send::origin));
    if (origin.doubt() != null) {
      return origin.doubt();
    } else if (sends.stream().anyMatch(send -> send.streams().isEmpty())) {
      return "the survey has no such stream";
    }
    return mocks.find(Mocks.Habit.WATCHES_EMITS, sends.get(0).call(), origin, program).orElse(null);
  }
}
