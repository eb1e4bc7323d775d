package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.report.Place;
import dev.tuplesmith.internal.check.report.Tag;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Subscription;
import dev.tuplesmith.internal.check.wiring.Wiring;
import dev.tuplesmith.internal.declaration.KeyedTimestamp;
import dev.tuplesmith.internal.kryo.ValueClasses;
import dev.tuplesmith.internal.storm.Windows;
import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Kind;
import java.util.List;
import org.apache.storm.Config;
import org.apache.storm.topology.TupleFieldTimestampExtractor;
import org.apache.storm.windowing.TimestampExtractor;

/** Checks that a windowed bolt can take a timestamp from every tuple that it gets. */
final class TimestampCheck {
  private final Wiring wiring;
  private final Component bolt;
  private final Findings findings;

  TimestampCheck(Wiring wiring, Component bolt, Findings findings) {
    this.wiring = wiring;
    this.bolt = bolt;
    this.findings = findings;
  }

  void run() {
    TimestampExtractor extractor = bolt.timestamps();
    if (extractor instanceof KeyedTimestamp typed) {
      inputs().forEach(input -> new SchemaFit(input, findings).check(typed.key().schema()));
    } else if (extractor instanceof TupleFieldTimestampExtractor) {
      String field = Windows.fieldReadBy(extractor);
      inputs().forEach(input -> checkField(input, field));
      checkTicks(field);
    } else if (extractor != null) {
      findings.unchecked(Place.of(bolt.id()), "its timestamp extractor has its own rule.");
    }
  }

  private List<Subscription> inputs() {
    return wiring.inputsOf(bolt).stream().filter(input -> !input.isStormsOwn()).toList();
  }

  private void checkField(Subscription input, String field) {
    Place place = input.place().at(field);
    if (!input.fields().contains(field)) {
      findings.fault(
          Tag.TIMESTAMP_FIELD,
          place,
          "it is the window's timestamp, but the stream has only "
              + findings.spelling().choices(field, input.fields().toList()));
      return;
    }
    Codec<?> type = input.typeOf(field);
    if (type == null
        || (ValueClasses.isOpaque(type) && type.javaType().isAssignableFrom(Long.class))) {
      findings.unchecked(place, "it is the window's timestamp, and must hold a Long.");
    } else if (type.kind() != Kind.SCALAR || type.javaType() != Long.class) {
      findings.fault(
          Tag.TIMESTAMP_FIELD,
          place,
          "withTimestampField needs a long that cannot be null, but it is %s. Timestamps.of also takes an Instant or a Date."
              .formatted(type));
    }
  }

  private void checkTicks(String field) {
    String key = Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS;

    if (wiring.confOf(bolt).get(key) != null) {
      findings.fault(
          Tag.TIMESTAMP_FIELD,
          Place.of(bolt.id()).at(field),
          "the window gets ticks, which have no timestamp. Set %s only on the bolts that want them."
              .formatted(key));
    }
  }
}
