package dev.tuplesmith.internal.check;

import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_COMPONENT_ID;
import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_STREAM_ID;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Place;
import dev.tuplesmith.internal.check.report.Tag;
import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Wiring;
import dev.tuplesmith.internal.kryo.ValueClasses;
import dev.tuplesmith.internal.storm.WorkerKryo;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Field;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.StructCodec;
import dev.tuplesmith.wire.WireFormatException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.spout.CheckPointState;
import org.apache.storm.utils.ObjectReader;

/** Checks that typed streams can cross workers, with the very Kryo that a worker would build. */
final class SerializationCheck {
  private final Wiring wiring;
  private final Findings findings;

  /** A stream that nobody subscribes to is never written. */
  private final Map<Place, Schema<?>> sent = new LinkedHashMap<>();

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

  void run() {
    sent.forEach(this::checkDescriptor);
    Kryo kryo;
    try {
      kryo = WorkerKryo.of(wiring.conf());
    } catch (RuntimeException | LinkageError e) {
      findings.fault(Tag.KRYO_SETUP, Place.TOPOLOGY, "no worker could build its Kryo: " + why(e));
      return;
    }
    boolean loose = !sent.isEmpty() && checkHook(kryo);
    KryoTypes types = new KryoTypes(kryo, wiring.conf());
    checkCheckpoints(types);
    sent.forEach(
        (stream, schema) -> {
          for (Field field : schema.codec().fields()) {
            Place place = stream.at(field.name());
            checkOpaque(types, place, field.codec());
            if (loose) {
              checkLoose(types, place, field.codec(), schema, new HashSet<>());
            }
          }
        });
  }

  private void checkDescriptor(Place stream, Schema<?> schema) {
    try {
      schema.verify();
    } catch (WireFormatException e) {
      findings.fault(Tag.STALE_SCHEMA, stream, String.valueOf(e.getMessage()));
    }
  }

  /** Returns whether the hook is there but sends no frames, so that each value goes by itself. */
  private boolean checkHook(Kryo kryo) {
    if (kryo.getClassResolver().getRegistration(TypedValues.class) == null) {
      findings.fault(
          Tag.HOOK_MISSING,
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
    if (wiring.exists(CHECKPOINT_COMPONENT_ID)
        && ObjectReader.getInt(wiring.conf().get(Config.TOPOLOGY_WORKERS), 1) > 1) {
      report(
          types.judge(CheckPointState.Action.class),
          Place.output(CHECKPOINT_COMPONENT_ID, CHECKPOINT_STREAM_ID),
          "Stateful bolts on several workers need it. Use Config.registerSerialization.");
    }
  }

  private void checkOpaque(KryoTypes types, Place place, Codec<?> field) {
    for (Codec<?> part : field.reachable()) {
      if (part.kind() == Kind.OPAQUE) {
        report(
            types.judge(part.javaType()),
            place,
            "Use Config.registerSerialization, or name a serializer in @Opaque.");
      }
    }
  }

  private void checkLoose(
      KryoTypes types, Place place, Codec<?> type, Schema<?> schema, Set<Codec<?>> seen) {
    if (!seen.add(type)) {
      return;
    }
    Class<?> own = ValueClasses.ownClass(type);
    if (own != null) {
      report(
          types.judge(own),
          place,
          "No typed frame is sent, so call FieldTypes.register with the schema %s."
              .formatted(schema));
    }
    if (!(type instanceof StructCodec<?> struct) || types.goesByFields(struct.implementation())) {
      type.parts().forEach(part -> checkLoose(types, place, part, schema, seen));
    }
  }

  private void report(KryoTypes.Judgement judgement, Place place, String advice) {
    judgement.faults().forEach(it -> findings.fault(Tag.UNWRITABLE_TYPE, place, it + " " + advice));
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
