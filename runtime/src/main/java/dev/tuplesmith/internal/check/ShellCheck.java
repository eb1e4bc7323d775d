package dev.tuplesmith.internal.check;

import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Place;
import dev.tuplesmith.internal.check.report.Tag;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Subscription;
import dev.tuplesmith.internal.check.wiring.Wiring;
import dev.tuplesmith.internal.declaration.Routing;
import dev.tuplesmith.internal.json.ThriftJson;
import dev.tuplesmith.internal.kryo.ValueClasses;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Field;
import dev.tuplesmith.wire.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.multilang.JsonSerializer;

/**
 * Checks that typed fields reach a shell component's process, and come from it, with their content.
 */
final class ShellCheck {
  private static final Set<Class<?>> JSON_SCALARS =
      Set.of(Boolean.class, String.class, Number.class);

  private final Wiring wiring;
  private final Component shell;
  private final Findings findings;

  ShellCheck(Wiring wiring, Component shell, Findings findings) {
    this.wiring = wiring;
    this.shell = shell;
    this.findings = findings;
  }

  void run() {
    Object serializer =
        shell.shell() ? wiring.confOf(shell).get(Config.TOPOLOGY_MULTILANG_SERIALIZER) : null;
    boolean stock = JsonSerializer.class.getName().equals(serializer);
    if (stock || MultilangSerializer.class.getName().equals(serializer)) {
      wiring
          .inputsOf(shell)
          .forEach(input -> input.fields().forEach(field -> checkInput(input, field, stock)));
      shell
          .schemas()
          .forEach(
              (stream, schema) ->
                  schema.codec().fields().forEach(field -> checkOutput(stream, field)));
    }
  }

  private void checkInput(Subscription input, String field, boolean stock) {
    Codec<?> type = input.typeOf(field);
    if (type == null) {
      return;
    }
    Place place = input.place().at(field);
    List<Codec<?>> parts = type.reachable();
    if (parts.stream().anyMatch(part -> part.kind() == Kind.MESSAGE)) {
      findings.fault(
          Tag.LOST_IN_JSON,
          place,
          "a shell bolt gets JSON, in which the message in %s has no form. Send its bytes or its fields instead."
              .formatted(type));
    } else if (stock && parts.stream().anyMatch(ShellCheck::isLost)) {
      findings.fault(
          Tag.LOST_IN_JSON,
          place,
          "Storm's JSON for a shell bolt cannot hold %s. Set %s to %s."
              .formatted(
                  type, Config.TOPOLOGY_MULTILANG_SERIALIZER, MultilangSerializer.class.getName()));
    } else if (parts.stream()
        .anyMatch(
            part ->
                ValueClasses.isOpaque(part)
                    || (stock && (part.kind() == Kind.OPEN || part.kind() == Kind.THRIFT)))) {
      findings.unchecked(
          place, "Storm's JSON for a shell bolt holds only what a value's getters show.");
    }
  }

  private static boolean isLost(Codec<?> part) {
    return switch (part.kind()) {
      case SCALAR -> !isJsonScalar(part);
      case STRUCT, MESSAGE -> true;
      case ADAPTED -> !Number.class.isAssignableFrom(part.javaType());
      case THRIFT -> ThriftJson.holdsUnionOrBinary(part.javaType());
      case ARRAY, OPAQUE, SERIALIZED -> part.javaType() == byte[].class;
      case NULLABLE, LIST, SET, MAP, ENUM, SEALED, OPEN -> false;
    };
  }

  /** What a process emits is parsed JSON, whatever its component declares. */
  private void checkOutput(String stream, Field field) {
    List<Subscription> subscribers = wiring.subscribersOf(shell.id(), stream);
    if (!subscribers.isEmpty() && !comesFromJson(field)) {
      findings.add(
          Tag.LOST_IN_JSON,
          subscribers.stream().anyMatch(input -> isRefused(input, field.name())),
          Place.output(shell.id(), stream).at(field.name()),
          "a shell component emits JSON, which cannot hold %s. Declare it as text, a number, a list or a map, and convert it in the bolt that reads it."
              .formatted(field.codec()));
    }
  }

  private boolean isRefused(Subscription input, String field) {
    Component reader = wiring.component(input.bolt());
    return reader != null
        && Routing.narrowest(reader.readings(), input.toInput()).stream()
            .filter(reading -> reading.fits(input.toInput()))
            .flatMap(reading -> reading.schema().codec().fields().stream())
            .anyMatch(read -> read.name().equals(field) && !comesFromJson(read));
  }

  private static boolean comesFromJson(Field field) {
    return field.codec().reachable().stream().allMatch(ShellCheck::comesFromJson);
  }

  private static boolean comesFromJson(Codec<?> part) {
    return switch (part.kind()) {
      case SCALAR -> isJsonScalar(part);
      case NULLABLE, ENUM, SEALED -> true;
      case LIST -> part.javaType().isAssignableFrom(ArrayList.class);
      case MAP ->
          part.javaType().isAssignableFrom(HashMap.class)
              && !Number.class.isAssignableFrom(part.parts().get(0).javaType());
      case OPEN, OPAQUE, SERIALIZED ->
          Stream.of(
                  String.class,
                  Long.class,
                  Double.class,
                  Boolean.class,
                  ArrayList.class,
                  HashMap.class)
              .anyMatch(part.javaType()::isAssignableFrom);
      case SET, ARRAY, STRUCT, THRIFT, ADAPTED, MESSAGE -> false;
    };
  }

  private static boolean isJsonScalar(Codec<?> scalar) {
    return JSON_SCALARS.stream().anyMatch(json -> json.isAssignableFrom(scalar.javaType()));
  }
}
