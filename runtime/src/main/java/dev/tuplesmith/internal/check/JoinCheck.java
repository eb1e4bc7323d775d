package dev.tuplesmith.internal.check;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.types.Equality;
import dev.tuplesmith.internal.check.types.TypeFit;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.component.grouping.KeyHash;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.storm.Join;
import dev.tuplesmith.internal.storm.Join.Path;
import dev.tuplesmith.internal.storm.Join.Side;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.storm.bolt.JoinBolt;
import org.jspecify.annotations.Nullable;

/** Checks every name that a {@code JoinBolt} was given. It takes a wrong one for a null. */
final class JoinCheck {
  /** A typed value that a join passes on in a list of its own. */
  record Repacked(Place place, Codec<?> type, Schema<?> schema) {}

  private final Wiring wiring;
  private final Component bolt;
  private final Join join;
  private final List<Subscription> inputs;
  private final Findings findings;

  private JoinCheck(Wiring wiring, Component bolt, Join join, Findings findings) {
    this.wiring = wiring;
    this.bolt = bolt;
    this.join = join;
    inputs = wiring.inputsOf(bolt).stream().filter(input -> !input.isStormsOwn()).toList();
    this.findings = findings;
  }

  /** Returns nothing unless the component is a join. */
  static List<Repacked> run(Wiring wiring, Component bolt, Findings findings) {
    JoinBolt joinBolt = bolt.part(JoinBolt.class).orElse(null);
    Join join = joinBolt == null ? null : Join.of(joinBolt);
    if (joinBolt != null && join == null) {
      findings.unchecked(Place.of(bolt.id()), "its join has its own rule.");
    }
    return join == null ? List.of() : new JoinCheck(wiring, bolt, join, findings).run();
  }

  private List<Repacked> run() {
    if (wiring.getsTicks(bolt) && bolt.timestamps() == null) {
      findings.fault(
          "JOIN_FIELD", Place.of(bolt.id()), "a join fails on ticks. " + WindowCheck.NO_TICKS);
    }
    if (!checkSides()) {
      return List.of();
    }
    join.sides().forEach(this::checkKey);
    return join.selected().stream().flatMap(this::checkSelected).toList();
  }

  /** Returns whether they are the inputs, so that it is worth looking at their fields. */
  private boolean checkSides() {
    List<String> names = join.sides().stream().map(Side::name).toList();
    List<Subscription> strays = inputs.stream().filter(in -> !names.contains(sideOf(in))).toList();
    List<Side> absent =
        join.sides().stream().filter(side -> inputsOf(side.name()).isEmpty()).toList();
    for (Subscription input : strays) {
      findings.fault(
          "JOIN_FIELD",
          input.place(),
          "the join does not name '%s', only %s"
              .formatted(sideOf(input), findings.spelling().choices(sideOf(input), names)));
    }
    if (strays.isEmpty()
        && wiring.dangling().stream().noneMatch(in -> in.bolt().equals(bolt.id()))) {
      for (Side side : absent) {
        findings.add(
            "JOIN_FIELD",
            side.needed(),
            Place.of(bolt.id()),
            "it joins '%s', but has no such input. Subscribe it to that.".formatted(side.name()));
      }
    }
    return strays.isEmpty() && absent.isEmpty();
  }

  private void checkKey(Side side) {
    for (Subscription input : inputsOf(side.name())) {
      Place place = input.place().at(side.key().field());
      if (!input.fields().contains(side.key().field())) {
        findings.fault(
            "JOIN_FIELD",
            place,
            "it is the join's key, but the stream has only "
                + findings.spelling().choices(side.key().field(), input.fields().toList()));
        continue;
      }
      Codec<?> type = follow(input, side.key());
      Path partner = side.partner();
      if (type == null || partner == null) {
        continue;
      }
      for (Subscription other : inputsOf(partner.side())) {
        Codec<?> otherType =
            other.fields().contains(partner.field()) ? follow(other, partner) : null;
        String why = otherType == null ? null : whyNeverEqual(place, type, otherType);
        if (why != null) {
          findings.fault(
              "JOIN_FIELD",
              place,
              "it never equals '%s' from '%s', so nothing is joined: %s."
                  .formatted(partner, other.source(), why));
        }
      }
    }
  }

  /** The join keeps its keys in a {@code HashMap}. Null if they may be equal. */
  private @Nullable String whyNeverEqual(Place place, Codec<?> type, Codec<?> other) {
    Equality.Clash clash = Equality.neverEqual(type, other).orElse(null);
    if (clash != null) {
      return "it is %s here, and %s there".formatted(clash.left(), clash.right());
    }
    for (KeyHash.Risk risk : KeyHash.byHashCode(type)) {
      if (goesByIdentity(risk)) {
        return "%s needs an equals and a hashCode that go by its content".formatted(risk.part());
      } else if (risk.flaw() == KeyHash.Flaw.UNKNOWN) {
        findings.unchecked(
            place, "the join needs an equals and a hashCode of each " + risk.part() + ".");
      }
    }
    return null;
  }

  /** Within one JVM, the identity of an enum or of a message's descriptor does no harm. */
  private static boolean goesByIdentity(KeyHash.Risk risk) {
    Class<?> type = risk.part().javaType();
    return risk.flaw() == KeyHash.Flaw.IDENTITY
        ? !type.isEnum() && risk.part().kind() != Kind.MESSAGE
        : risk.part() instanceof ClassCodec<?> plain && !type.isRecord() && !plain.hasOwnEquals();
  }

  /** The join takes the value from the first side that has one. */
  private Stream<Repacked> checkSelected(Path path) {
    List<Subscription> candidates =
        join.sides().stream()
            .filter(side -> path.side() == null || side.name().equalsIgnoreCase(path.side()))
            .flatMap(side -> inputsOf(side.name()).stream())
            .toList();
    Subscription input =
        candidates.stream()
            .filter(in -> in.fields().contains(path.field()))
            .findFirst()
            .orElse(null);
    if (input == null) {
      reportAlwaysNull(path, candidates);
      return Stream.empty();
    }
    Codec<?> type = follow(input, path);
    Schema<?> schema = input.schema();
    Place place = Place.output(bolt.id(), join.outputStream()).at(path.toString());
    return type == null || schema == null
        ? Stream.empty()
        : Stream.of(new Repacked(place, type, schema));
  }

  private void reportAlwaysNull(Path path, List<Subscription> candidates) {
    boolean isKey = join.sides().stream().anyMatch(side -> side.key().field().equals(path.field()));
    String side = path.side();
    String why;
    if (side != null && candidates.isEmpty()) {
      why =
          "the join does not name '%s', only %s"
              .formatted(
                  side,
                  findings
                      .spelling()
                      .choices(side, join.sides().stream().map(Side::name).toList()));
    } else if (isKey && side == null) {
      return; // It has been reported as the key.
    } else {
      why =
          "the inputs that it is taken from have only "
              + findings
                  .spelling()
                  .choices(
                      path.field(),
                      candidates.stream()
                          .flatMap(in -> in.fields().toList().stream())
                          .distinct()
                          .toList());
    }
    findings.fault(
        "JOIN_FIELD",
        Place.of(bolt.id()).at(path.field()),
        "it is selected, but is always null: " + why);
  }

  /** The type at the end of a path whose field the input has, or null if there is no telling. */
  private @Nullable Codec<?> follow(Subscription input, Path path) {
    Place place = input.place().at(path.field());
    Codec<?> type = input.typeOf(path.field());
    if (type == null) {
      findings.unchecked(input.place(), SchemaFit.ONLY_NAMES);
      return null;
    }
    if (path.steps().size() > 1 && type.isNullable() && type.present().kind() == Kind.MAP) {
      findings.warning(
          "JOIN_FIELD", place, "it may be null, and then the join fails on '%s'.".formatted(path));
    }
    for (int step = 1; step < path.steps().size(); step++) {
      type = type.present();
      if (type.kind() == Kind.MAP) {
        type = type.parts().get(1);
      } else if (TypeFit.mayBe(type, Map.class)) {
        findings.unchecked(place, "the join's path '%s' must lead through maps.".formatted(path));
        return null;
      } else {
        findings.fault(
            "JOIN_FIELD",
            place,
            "a join follows '%s' only through maps, but meets %s. Emit '%s' as a field of its own."
                .formatted(path, type, path.steps().get(path.steps().size() - 1)));
        return null;
      }
    }
    return type;
  }

  private List<Subscription> inputsOf(@Nullable String side) {
    return inputs.stream().filter(input -> sideOf(input).equals(side)).toList();
  }

  private String sideOf(Subscription input) {
    return join.byStream() ? input.stream() : input.source();
  }
}
