package dev.tuplesmith.cli.port.schemas;

import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.sites.Emit;
import dev.tuplesmith.cli.port.sites.Hazards;
import dev.tuplesmith.cli.port.sites.Partition;
import dev.tuplesmith.cli.port.sites.Read;
import dev.tuplesmith.cli.port.sites.Sites;
import dev.tuplesmith.cli.port.sites.Slot;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Nullness;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SeenValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Gathers the {@link Facts} of every field. A field takes whatever the source may send in it, seen
 * or not, so the survey can only widen it.
 */
public final class Inference {
  private final Program program;
  private final Flows flows;
  private final FieldTypes types;
  private final Hazards hazards;
  private final List<SeenStream> streams;
  private final Partition<SeenStream> twins = new Partition<>();
  private final Map<Slot, Facts> facts = new LinkedHashMap<>();
  private final Map<Slot, List<Read>> readers = new HashMap<>();
  private final Map<Tree, Read> reads = new HashMap<>();
  private final Set<SeenStream> hidden = new HashSet<>();

  public Inference(
      List<SeenStream> streams, Sites sites, Program program, Flows flows, FieldTypes types) {
    this.streams = streams;
    this.program = program;
    this.flows = flows;
    this.types = types;
    hazards = sites.hazards();
    for (Read read : sites.reads()) {
      reads.put(read.call().getLeaf(), read);
      read.slots()
          .forEach(slot -> readers.computeIfAbsent(slot, key -> new ArrayList<>()).add(read));
    }
    findTwins(sites.emits());
    sites.emits().forEach(this::noteEmit);
    streams.stream().flatMap(Slot::allOf).forEach(this::noteSlot);
    spread();
    // A class that no emit accounts for shows that the survey ran other code.
    streams.stream()
        .flatMap(Slot::allOf)
        .filter(this::contradictsSurvey)
        .forEach(slot -> of(slot).admit(types.object(), types));
    spread();
  }

  /** Streams that one emit serves are twins. So is an unused one with another's id and fields. */
  private void findTwins(List<Emit> emits) {
    Set<SeenStream> sent = new HashSet<>();
    Map<List<?>, SeenStream> namesakes = new HashMap<>();
    for (Emit emit : emits) {
      List<SeenStream> served = emit.streams();
      for (SeenStream stream : served) {
        sent.add(stream);
        if (emit.isKnown()) {
          twins.join(stream, served.get(0));
          namesakes.putIfAbsent(List.of(stream.id(), stream.fields()), stream);
        }
      }
    }
    for (SeenStream stream : streams) {
      SeenStream namesake = namesakes.get(List.of(stream.id(), stream.fields()));
      boolean isUnused =
          !sent.contains(stream) && stream.tuples() == 0 && !hazards.isHidden(stream);
      if (isUnused && namesake != null) {
        twins.join(stream, namesake);
      } else if (!sent.contains(stream) || hazards.isHidden(stream)) {
        hidden.add(stream);
      }
    }
  }

  /** The streams, in groups that must share a schema. */
  Collection<List<SeenStream>> groups() {
    return twins.groups(streams);
  }

  /** Whether it may carry values that no emit in the source shows. */
  public boolean isHidden(SeenStream stream) {
    return hidden.contains(stream);
  }

  Facts of(Slot slot) {
    return facts.computeIfAbsent(
        new Slot(twins.leaderOf(slot.stream()), slot.index()), key -> new Facts());
  }

  private void noteEmit(Emit emit) {
    Emit.Forward forward = emit.forward();
    for (Slot slot : emit.streams().stream().limit(1).flatMap(Slot::allOf).toList()) {
      Facts field = of(slot);
      emit.rows().forEach(row -> noteValue(row.values().get(slot.index()), field));
      // A list in a variable may see its elements change before it is sent.
      field.isShared |= !emit.carriers().isEmpty();
      for (SeenStream input : forward == null ? Set.<SeenStream>of() : forward.inputs()) {
        Facts source = of(new Slot(input, slot.index()));
        source.forwardedTo.add(field);
        source.nullsGoTo.add(field);
        field.isShared = true;
        field.isUnchecked = true;
        if (hazards.againstReading(List.of(input)).isPresent()) {
          field.mayBeNull = true;
          field.admit(types.object(), types);
        }
      }
    }
  }

  private void noteValue(TreePath value, Facts field) {
    TypeMirror type = program.typeOf(value);
    if (type.getKind() != TypeKind.NULL) {
      field.admit(types.declarable(type), types);
    }
    field.isUnchecked |= flows.resolve(value).getLeaf() instanceof TypeCastTree;
    field.mayBeNull |=
        !Nullness.isNeverNull(value, program, flows, call -> followsRead(call, field));
  }

  private boolean followsRead(TreePath call, Facts field) {
    Read read = reads.get(call.getLeaf());
    if (read == null
        || read.doubt() != null
        || hazards.againstReading(read.streams()).isPresent()) {
      return false;
    }
    read.slots().forEach(slot -> of(slot).nullsGoTo.add(field));
    return true;
  }

  private void noteSlot(Slot slot) {
    Facts field = of(slot);
    List<Read> own = readers.getOrDefault(slot, List.of());
    own.forEach(read -> field.wanted.add(program.typeOf(read.whole())));
    field.isShared |= hazards.isShared(slot);
    field.isUnchecked |=
        isHidden(slot.stream())
            || (field.type != null && !types.holdsElements(field.type, seenIn(slot)));
    field.mayBeNull |=
        isHidden(slot.stream())
            || hazards.isMocked(slot.stream())
            || seenIn(slot).nulls() > 0
            || own.stream().anyMatch(this::isTestedForNull);
    if (isHidden(slot.stream())) {
      // Only what a reader would fail on can be ruled out.
      field.admit(
          own.stream()
              .filter(read -> read.certain().contains(slot))
              .map(read -> types.declarable(program.typeOf(read.whole())))
              .filter(type -> !program.nameOf(type).equals("java.lang.Object"))
              .findFirst()
              .orElseGet(types::object),
          types);
    }
  }

  private boolean isTestedForNull(Read read) {
    return Syntax.isTestedForNull(read.whole())
        || flows
            .localThatGets(read.whole())
            .filter(local -> program.referencesTo(local).stream().anyMatch(Syntax::isTestedForNull))
            .isPresent();
  }

  static SeenValues seenIn(Slot slot) {
    return slot.stream().field(slot.name());
  }

  private boolean contradictsSurvey(Slot slot) {
    TypeMirror type = of(slot).type;
    return seenIn(slot).classes().stream()
        .anyMatch(seen -> type == null || !types.holds(type, seen.name()));
  }

  private void spread() {
    Deque<Facts> waiting = new ArrayDeque<>(facts.values());
    while (!waiting.isEmpty()) {
      Facts source = waiting.remove();
      for (Facts field : source.forwardedTo) {
        if (source.type != null && field.admit(source.type, types)) {
          waiting.add(field);
        }
      }
      for (Facts field : source.nullsGoTo) {
        if (source.mayBeNull && !field.mayBeNull) {
          field.mayBeNull = true;
          waiting.add(field);
        }
      }
    }
  }
}
