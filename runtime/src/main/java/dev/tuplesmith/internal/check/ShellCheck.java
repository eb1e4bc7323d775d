package dev.tuplesmith.internal.check;

import static java.util.function.Predicate.not;

import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.component.Routing;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.type.Kind;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.multilang.JsonSerializer;

/**
 * Checks that typed fields reach a shell component's process, and come from it, with their content.
 */
final class ShellCheck {
  /** By name, since its package stands above the check. */
  private static final String TWO_WAY = "dev.tuplesmith.topology.TwoWayMultilangSerializer";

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
    boolean twoWay = TWO_WAY.equals(serializer);
    if (stock || twoWay || MultilangSerializer.class.getName().equals(serializer)) {
      wiring
          .inputsOf(shell)
          .forEach(input -> input.fields().forEach(field -> checkInput(input, field, stock)));
      shell.streams().keySet().stream()
          .filter(stream -> !(twoWay && shell.schemas().containsKey(stream)))
          .forEach(this::checkOutput);
    }
  }

  private void checkInput(Subscription input, String field, boolean stock) {
    Codec<?> type = input.typeOf(field);
    if (type == null) {
      return;
    }
    Place place = input.place().at(field);
    if (stock && StockJson.loses(type)) {
      String problem =
          "Storm's JSON for a shell bolt cannot hold %s. Set %s to %s."
              .formatted(
                  type, Config.TOPOLOGY_MULTILANG_SERIALIZER, MultilangSerializer.class.getName());
      findings.add(new Found("LOST_IN_JSON", true, place, problem, problem));
    } else if (type.reachable().stream().anyMatch(part -> goesByGetters(part, stock))) {
      findings.unchecked(
          place, "Storm's JSON for a shell bolt holds only what a value's getters show.");
    }
  }

  /** Our serializer leaves to Storm only what a frame leaves to Kryo. */
  private static boolean goesByGetters(Codec<?> part, boolean stock) {
    return part.isOpaque()
        || part.kind() == Kind.OPEN
        || (stock && (part.kind() == Kind.ADAPTED || part.kind() == Kind.THRIFT));
  }

  /** What a process emits is parsed JSON, whatever its component declares. */
  private void checkOutput(String stream) {
    for (Subscription input : wiring.subscribersOf(shell.id(), stream)) {
      for (String field : input.fields()) {
        Codec<?> refusing =
            typesRead(input, field).filter(not(StockJson::yields)).findFirst().orElse(null);
        Codec<?> type = refusing == null ? input.typeOf(field) : refusing;
        if (type != null && !StockJson.yields(type)) {
          Place place = Place.output(shell.id(), stream).at(field);
          String problem =
              "a shell component emits JSON, which cannot hold %s. Declare its stream with a schema, and set %s to %s."
                  .formatted(type, Config.TOPOLOGY_MULTILANG_SERIALIZER, TWO_WAY);
          findings.add(new Found("LOST_IN_JSON", refusing != null, place, problem, place));
        }
      }
    }
  }

  private Stream<Codec<?>> typesRead(Subscription input, String field) {
    Component reader = wiring.component(input.bolt());
    return Stream.ofNullable(reader)
        .flatMap(bolt -> Routing.narrowest(bolt.readings(), input.toInput()).stream())
        .filter(reading -> reading.fits(input.toInput()))
        .flatMap(reading -> reading.schema().codec().fields().stream())
        .filter(read -> read.name().equals(field))
        .map(Field::codec);
  }
}
