package dev.tuplesmith.internal.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_COMPONENT_ID;
import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_STREAM_ID;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.check.types.KeyProbe;
import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.check.types.Parts;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.storm.Windows;
import dev.tuplesmith.internal.storm.WorkerKryo;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.type.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.storm.Config;
import org.apache.storm.spout.CheckPointState;
import org.apache.storm.tuple.TupleImpl;

/** Checks that typed streams can cross workers, with the very Kryo that a worker would build. */
final class SerializationCheck {
  private final Wiring wiring;
  private final Findings findings;

  /** A stream that nobody subscribes to is never written. */
  private final Map<Place, Schema<?>> sent = new LinkedHashMap<>();

  private final Map<Class<?>, Optional<String>> unstableHashes = new HashMap<>();

  SerializationCheck(Wiring wiring, Findings findings) {
    this.wiring = wiring;
    this.findings = findings;
    for (Component component : wiring.components()) {
      component
          .schemas()
          .forEach(
              (stream, schema) -> {
                if (!wiring.subscribersOf(component.id(), stream).isEmpty()) {
                  sent.put(Place.output(component.id(), stream), schema);
                }
              });
    }
  }

  void run(List<JoinCheck.Repacked> repacked) {
    Kryo kryo;
    try {
      kryo = WorkerKryo.of(wiring.conf());
    } catch (RuntimeException | LinkageError e) {
      findings.fault("KRYO_SETUP", Place.TOPOLOGY, "no worker could build its Kryo: " + why(e));
      return;
    }
    boolean loose = !sent.isEmpty() && checkHook(kryo);
    KryoTypes types = new KryoTypes(kryo, wiring.conf());
    checkCheckpoints(types);
    wiring.components().forEach(component -> checkLateTuples(types, component));
    ObservedStreams observed = new ObservedStreams(wiring, types, findings);
    observed.run(output -> leaving(output) == Leaving.SURELY);
    sent.forEach(
        (stream, schema) -> {
          boolean leaves = leaving(stream) == Leaving.SURELY;
          SeenStream seen = findings.seenOn(stream, schema.fields().toList());
          for (Field field : schema.codec().fields()) {
            Place place = stream.at(field.name());
            String path = schema + "." + field.name();
            HandoverCheck inside = new HandoverCheck(types, observed, findings, place, leaves);
            inside.checkDeclared(field.codec(), path, seen != null || loose);
            if (seen != null) {
              inside.checkSeen(field.codec(), seen.field(field.name()), path);
            }
            checkKeptHashes(place, field.codec(), leaves);
            if (loose) {
              checkLoose(types, place, field.codec(), schema, true, "No typed frame is sent");
            }
          }
        });
    for (JoinCheck.Repacked value : repacked) {
      Leaving leaving = leaving(value.place());
      if (leaving != Leaving.NEVER) {
        checkLoose(
            types,
            value.place(),
            value.type(),
            value.schema(),
            leaving == Leaving.SURELY,
            "A join emits an untyped list");
      }
    }
  }

  /** A hash that travels in a field was made in the sender's JVM. */
  private void checkKeptHashes(Place place, Codec<?> field, boolean leaves) {
    for (Codec<?> part : leaves ? field.reachable() : List.<Codec<?>>of()) {
      if (part instanceof ClassCodec<?> plain && plain.hasOwnHash()) {
        Class<?> type = plain.implementation();
        unstableHashes
            .computeIfAbsent(type, KeyProbe::fieldWithUnstableHash)
            .ifPresent(
                kept ->
                    findings.add(
                        new Found(
                            "UNSTABLE_KEY",
                            isKeyIn(field, plain),
                            place,
                            "%s keeps its hash in the field '%s', and that hash differs in each JVM. So a set or a map in another worker does not find an equal key. Hash an enum by its name, or make the field transient and fill it on first use."
                                .formatted(plain, kept),
                            type)));
      }
    }
  }

  private static boolean isKeyIn(Codec<?> field, Codec<?> type) {
    return field.reachable().stream()
        .filter(table -> table.kind() == Kind.SET || table.kind() == Kind.MAP)
        .anyMatch(table -> table.parts().get(0).reachable().contains(type));
  }

  private enum Leaving {
    NEVER,
    MAYBE,
    SURELY
  }

  /** Whether a stream's tuples leave their worker. Kryo sees only those that do. */
  private Leaving leaving(Place output) {
    List<Subscription> subscribers =
        wiring.subscribersOf(requireNonNull(output.component()), requireNonNull(output.stream()));
    if (subscribers.isEmpty() || !wiring.hasSeveralWorkers()) {
      return Leaving.NEVER;
    }
    return subscribers.stream().allMatch(input -> input.grouping().prefersOwnWorker())
        ? Leaving.MAYBE
        : Leaving.SURELY;
  }

  /** Storm puts the whole late tuple in a field. */
  private void checkLateTuples(KryoTypes types, Component bolt) {
    if (bolt.timestamps() != null
        && wiring.confOf(bolt).get(Config.TOPOLOGY_BOLTS_LATE_TUPLE_STREAM)
            instanceof String stream) {
      Place place = Place.output(bolt.id(), stream);
      Leaving leaving = leaving(place);
      if (leaving != Leaving.NEVER
          && !Windows.detachesLateTuples()
          && !types.judge(TupleImpl.class).faults().isEmpty()) {
        findings.add(
            "UNWRITABLE_TYPE",
            leaving == Leaving.SURELY,
            place,
            "this version of Storm cannot send a late tuple to another worker. Use localOrShuffleGrouping, with a task of the subscriber in each worker.");
      }
    }
  }

  /** Returns whether the hook is there but sends no frames, so that each value goes by itself. */
  private boolean checkHook(Kryo kryo) {
    if (kryo.getClassResolver().getRegistration(TypedValues.class) == null) {
      findings.fault(
          "HOOK_MISSING",
          Place.TOPOLOGY,
          "Storm did not find Tuplesmith's service file. Shade with ServicesResourceTransformer, or add %s to %s."
              .formatted(KryoHook.class.getName(), Config.TOPOLOGY_KRYO_DECORATORS));
      return false;
    }
    if (KryoHook.sendsFrames(kryo)) {
      return false;
    }
    findings.unchecked(
        Place.TOPOLOGY,
        "its tuple serializer is not Storm's stock one, so no typed frame is sent. Field values were checked against plain Kryo instead.");
    return true;
  }

  /** Storm does not register the enum in its own checkpoint tuples. */
  private void checkCheckpoints(KryoTypes types) {
    if (wiring.exists(CHECKPOINT_COMPONENT_ID) && wiring.hasSeveralWorkers()) {
      report(
          types.judge(CheckPointState.Action.class),
          Place.output(CHECKPOINT_COMPONENT_ID, CHECKPOINT_STREAM_ID),
          true,
          "Stateful bolts on several workers need it. Use Config.registerSerialization.");
    }
  }

  /** For a value that Kryo writes by its class, outside any frame. */
  private void checkLoose(
      KryoTypes types, Place place, Codec<?> value, Schema<?> schema, boolean fatal, String why) {
    String advice = "%s, so call FieldTypes.register with the schema %s.".formatted(why, schema);
    for (Codec<?> type : Parts.of(value, types::takesApart)) {
      Class<?> own = type.ownClass();
      if (own != null) {
        report(types.judge(own), place, fatal, advice);
      }
      if (type.kind().isCollectionOrMap() && type.isShared()) {
        report(
            types.judge(type.javaType()),
            place,
            fatal,
            why + ", so use Config.registerSerialization.");
      }
      if (type.kind().isCollectionOrMap() || type.kind() == Kind.OPEN) {
        findings.unchecked(place, KryoTypes.dependsOnTheValue(type.javaType().getTypeName()));
      }
    }
  }

  private void report(KryoTypes.Judgement judgement, Place place, boolean fatal, String advice) {
    for (KryoTypes.Flaw flaw : judgement.faults()) {
      String problem = flaw.problem() + " " + requireNonNullElse(flaw.remedy(), advice);
      findings.add(new Found("UNWRITABLE_TYPE", fatal, place, problem, flaw.culprit()));
    }
    judgement.doubts().forEach(it -> findings.unchecked(place, it));
  }

  /** Storm wraps the cause that names the class, and the cause beneath may tell more. */
  private static String why(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause == null) {
      return failure.toString();
    }
    return cause.toString().equals(failure.getMessage()) ? why(cause) : failure + ": " + why(cause);
  }
}
