package dev.tuplesmith.cli.port.sites;

import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.CollectionUse;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the reads, and what else is done with a tuple's values. */
final class ReadFinder {
  static final String GETTER =
      "get(Value|String|Integer|Long|Boolean|Short|Byte|Double|Float|Binary)(ByField)?";
  private static final Pattern MISSING_FIELD =
      Pattern.compile("IllegalArgumentException|IndexOutOfBoundsException");
  private static final Pattern WRONG_CLASS = Pattern.compile("ClassCastException");

  private final Program program;
  private final Flows flows;
  private final Origins origins;
  private final Mocks mocks;
  private final Hazards hazards;

  ReadFinder(Program program, Flows flows, Origins origins, Mocks mocks, Hazards hazards) {
    this.program = program;
    this.flows = flows;
    this.origins = origins;
    this.mocks = mocks;
    this.hazards = hazards;
  }

  List<Read> find() {
    List<Read> reads = new ArrayList<>();
    for (TreePath call : program.calls()) {
      Storm.tupleOf(call, GETTER, program).ifPresent(tuple -> reads.add(read(call, tuple)));
      Storm.tupleOf(call, "select", program)
          .ifPresent(tuple -> hazards.shareAll(origins.of(tuple).inputs()));
      for (TreePath tuple : Storm.tupleOf(call, "getValues", program).stream().toList()) {
        Syntax.callOn(call)
            .filter(next -> Syntax.methodName(next).equals("get"))
            .ifPresentOrElse(
                get -> reads.add(read(get, tuple)), () -> noteUseOfAll(call, origins.of(tuple)));
      }
    }
    program
        .methodReferences("getValues")
        .filter(reference -> program.isA(program.typeOf(Syntax.qualifier(reference)), Storm.TUPLE))
        .forEach(reference -> noteUseOfAll(reference, origins.of(Syntax.qualifier(reference))));
    return reads;
  }

  private void noteUseOfAll(TreePath values, Origin origin) {
    hazards.shareAll(origin.inputs());
    if (!CollectionUse.onlyLooksAt(values, program, flows, call -> Storm.isEmit(call, program))) {
      String why =
          "%s:%d may change or cast the list of this stream's values, and a typed one is immutable"
              .formatted(program.fileOf(values).name(), program.lineOf(values));
      origin.inputs().stream()
          .filter(input -> !input.equals(Deployment.TICKS))
          .forEach(input -> hazards.keepPlain(input, why));
    }
  }

  private Read read(TreePath call, TreePath tuple) {
    TreePath around = Syntax.wrapped(call).getParentPath();
    boolean isCast =
        around.getLeaf() instanceof TypeCastTree
            && program.nameOf(program.typeOf(call)).equals("java.lang.Object");
    TreePath whole = isCast ? around : call;
    Origin origin = origins.of(tuple);
    if (mocks.find(Mocks.Habit.MOCKS_TUPLES, call, origin, program).isPresent()) {
      hazards.mock(origin.inputs());
    }
    Object key = flows.constant(Syntax.arguments(call).get(0)).orElse(null);
    if (!(key instanceof String || key instanceof Integer)) {
      hazards.shareAll(origin.inputs());
      return new Read(
          call, whole, tuple, origin, List.of(), Set.of(), "its field is chosen at run time");
    }
    List<Slot> slots = new ArrayList<>();
    for (SeenStream input : origin.inputs()) {
      int index = key instanceof Integer position ? position : input.fields().indexOf(key);
      if (index >= 0
          && index < input.fields().size()
          && (!input.equals(Deployment.TICKS) || takesAnInteger(whole))) {
        slots.add(new Slot(input, index));
      }
    }
    if (!CollectionUse.onlyLooksAt(call, program, flows, other -> false)) {
      hazards.share(slots);
    }
    boolean isCaught = !flows.catchesAround(call).isEmpty();
    Set<Slot> certain =
        slots.stream()
            .filter(slot -> !isCaught && origins.alwaysReaches(tuple, slot.stream()))
            .collect(Collectors.toSet());
    return new Read(
        call,
        whole,
        tuple,
        origin,
        slots,
        certain,
        doubtOn(whole, origin, slots, key instanceof Integer));
  }

  private boolean takesAnInteger(TreePath read) {
    return program
        .types()
        .isAssignable(
            program.find("java.lang.Integer").orElseThrow().asType(), program.typeOf(read));
  }

  private @Nullable String doubtOn(
      TreePath read, Origin origin, List<Slot> slots, boolean isByPosition) {
    List<String> names = slots.stream().map(Slot::name).distinct().toList();
    if (origin.doubt() != null) {
      return origin.doubt();
    } else if (slots.isEmpty()) {
      return "no stream that gets here has this field";
    } else if (slots.stream().anyMatch(slot -> slot.stream().equals(Deployment.TICKS))) {
      return "it may be given a tick tuple";
    } else if (names.size() > 1) {
      return "its streams have different fields in this position: " + String.join(", ", names);
    } else if (isCaught(read, WRONG_CLASS)
        || (slots.size() < origin.inputs().size() && isCaught(read, MISSING_FIELD))) {
      return "the code catches what it throws, and a typed read throws another exception";
    } else if (program.textOf(read).isEmpty() || program.textOf(read).matches("(?s).*/[*/].*")) {
      return "a comment stands inside it";
    }
    return mocks
        .find(Mocks.Habit.MAKES_TUPLES, read, origin, program)
        .or(
            () ->
                mocks
                    .find(Mocks.Habit.MOCKS_TUPLES, read, origin, program)
                    .filter(any -> isByPosition)
                    .map(test -> test + " by position"))
        .orElse(null);
  }

  private boolean isCaught(TreePath read, Pattern exceptions) {
    return flows.catchesAround(read).stream()
        .anyMatch(clause -> exceptions.matcher(clause.getParameter().getType().toString()).find());
  }
}
