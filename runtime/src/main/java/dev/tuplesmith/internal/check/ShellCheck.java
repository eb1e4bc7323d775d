package dev.tuplesmith.internal.check;

import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Tag;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Subscription;
import dev.tuplesmith.internal.check.wiring.Wiring;
import dev.tuplesmith.wire.Codec;
import java.util.Set;
import org.apache.storm.Config;
import org.apache.storm.multilang.JsonSerializer;

/** Checks that typed fields reach a shell bolt's process with their content. */
final class ShellCheck {
  private static final Set<Class<?>> JSON_SCALARS =
      Set.of(Boolean.class, String.class, Number.class);

  private final Wiring wiring;
  private final Component bolt;
  private final Findings findings;

  ShellCheck(Wiring wiring, Component bolt, Findings findings) {
    this.wiring = wiring;
    this.bolt = bolt;
    this.findings = findings;
  }

  void run() {
    Object serializer = wiring.conf().get(Config.TOPOLOGY_MULTILANG_SERIALIZER);
    if (bolt.shell() && JsonSerializer.class.getName().equals(serializer)) {
      wiring.inputsOf(bolt).forEach(input -> input.fields().forEach(field -> check(input, field)));
    }
  }

  private void check(Subscription input, String field) {
    Codec<?> type = input.typeOf(field);
    if (type != null && type.reachable().stream().anyMatch(ShellCheck::isLost)) {
      findings.fault(
          Tag.LOST_IN_JSON,
          input.place().at(field),
          "Storm's JSON for a shell bolt cannot hold %s. Set %s to %s."
              .formatted(
                  type, Config.TOPOLOGY_MULTILANG_SERIALIZER, MultilangSerializer.class.getName()));
    }
  }

  private static boolean isLost(Codec<?> part) {
    return switch (part.kind()) {
      case SCALAR ->
          JSON_SCALARS.stream().noneMatch(json -> json.isAssignableFrom(part.javaType()));
      case STRUCT, ADAPTED, MESSAGE -> true;
      case ARRAY, OPAQUE, SERIALIZED -> part.javaType() == byte[].class;
      case NULLABLE, LIST, SET, MAP, ENUM, SEALED, THRIFT, OPEN -> false;
    };
  }
}
