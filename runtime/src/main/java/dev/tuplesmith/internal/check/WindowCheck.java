package dev.tuplesmith.internal.check;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.types.TypeFit;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.component.Routing;
import dev.tuplesmith.internal.component.window.KeyTimestamp;
import dev.tuplesmith.internal.component.window.TypedExecutor;
import dev.tuplesmith.internal.component.window.WaitingTuples;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.storm.WindowSettings;
import dev.tuplesmith.internal.storm.Windows;
import dev.tuplesmith.internal.type.Kind;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.PersistentWindowedBoltExecutor;
import org.apache.storm.topology.StatefulWindowedBoltExecutor;
import org.apache.storm.topology.TupleFieldTimestampExtractor;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.windowing.TimestampExtractor;

/** Checks a windowed bolt's settings, and that every tuple has what its window takes from it. */
final class WindowCheck {
  static final String NO_TICKS =
      "Set %s only on the bolts that want them.".formatted(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS);

  private final Wiring wiring;
  private final Component bolt;
  private final Findings findings;

  WindowCheck(Wiring wiring, Component bolt, Findings findings) {
    this.wiring = wiring;
    this.bolt = bolt;
    this.findings = findings;
  }

  void run() {
    WindowedBoltExecutor executor = bolt.part(WindowedBoltExecutor.class).orElse(null);
    if (executor != null) {
      Map<String, Object> conf = wiring.confOf(bolt);
      checkSettings(executor, conf);
      checkTimestamps();
      if (bolt.timestamps() != null) {
        checkLag(executor, conf);
        checkFeeds(executor);
      }
      if (executor instanceof StatefulWindowedBoltExecutor) {
        checkMessageIds(conf);
      }
    }
  }

  private void checkSettings(WindowedBoltExecutor executor, Map<String, Object> conf) {
    boolean persistent = executor instanceof PersistentWindowedBoltExecutor;
    TopologyContext context = wiring.contextOf(bolt);
    if (!(executor instanceof TypedExecutor)
        && executor.getClass().getPackage() != WindowedBoltExecutor.class.getPackage()) {
      findings.unchecked(Place.of(bolt.id()), "its window's executor has its own rule.");
    } else if (context != null) {
      String refusal = WindowSettings.refusalOf(persistent, bolt.timestamps(), conf, context);
      if (refusal != null) {
        findings.fault(
            "WINDOW_SETTING",
            Place.of(bolt.id()),
            "Storm refuses to start the window: " + refusal + ".");
      }
    }
  }

  /** Storm weighs only the length and the slide. A persistent window acks at checkpoints. */
  private void checkLag(WindowedBoltExecutor executor, Map<String, Object> conf) {
    if (!(executor instanceof PersistentWindowedBoltExecutor)
        && !keepsItsTuplesAlive(executor)
        && !Boolean.FALSE.equals(conf.get(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS))
        && !(conf.get(Config.TOPOLOGY_ACKER_EXECUTORS) instanceof Number ackers
            && ackers.intValue() == 0)
        && conf.get(Config.TOPOLOGY_BOLTS_TUPLE_TIMESTAMP_MAX_LAG_MS) instanceof Number lag
        && conf.get(Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS) instanceof Number timeout
        && lag.longValue() >= timeout.longValue() * 1000) {
      findings.fault(
          "WINDOW_SETTING",
          Place.of(bolt.id()),
          "its tuples wait out a lag of %s ms, but time out after %s s, and their replays are counted again. Raise %s above the lag, the length and the slide together."
              .formatted(lag, timeout, Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS));
    }
  }

  private boolean keepsItsTuplesAlive(WindowedBoltExecutor executor) {
    TopologyContext context = wiring.contextOf(bolt);
    return executor instanceof TypedExecutor
        && context != null
        && WaitingTuples.leastPendingLimit(context).isEmpty();
  }

  private void checkFeeds(WindowedBoltExecutor executor) {
    int tasks =
        inputs().stream()
            .map(Subscription::source)
            .distinct()
            .map(wiring::component)
            .mapToInt(source -> source == null ? 0 : wiring.taskCountOf(source))
            .sum();
    if (tasks > 1 && !(executor instanceof TypedExecutor)) {
      findings.warning(
          "UNEVEN_FEED",
          Place.of(bolt.id()),
          "%d tasks feed this window by event time. When one is ahead of another by more than the lag, as in a backlog, Storm acks tuples that were in no window. Extend TypedWindowedBolt, which waits for the slowest task."
              .formatted(tasks));
    }
  }

  private void checkTimestamps() {
    TimestampExtractor extractor = bolt.timestamps();
    if (extractor instanceof KeyTimestamp<?> typed) {
      inputs().forEach(input -> checkTypedTimestamp(input, typed.key()));
      checkTicks("TIMESTAMP_FIELD", typed.key().name(), "timestamp");
    } else if (extractor instanceof TupleFieldTimestampExtractor) {
      checkLong(
          "TIMESTAMP_FIELD",
          Windows.fieldReadBy(extractor),
          "timestamp",
          "withTimestampField",
          " Timestamps.of also takes an Instant or a Date.");
    } else if (extractor != null) {
      findings.unchecked(Place.of(bolt.id()), "its timestamp extractor has its own rule.");
    }
  }

  /**
   * A tuple that has its timestamp may lack other fields, unless the bolt says that it reads them.
   */
  private void checkTypedTimestamp(Subscription input, Key<?> key) {
    if (!input.fields().contains(key.name())) {
      new SchemaFit(input, findings).check(key.schema());
      return;
    }
    new SchemaFit(input, findings).checkType(key.schema(), key.field());
    if (Routing.narrowest(bolt.readings(), input.toInput()).isEmpty()) {
      new SchemaFit(input, findings, /* surelyRead= */ false).check(key.schema());
    }
  }

  private void checkMessageIds(Map<String, Object> conf) {
    if (conf.get(Config.TOPOLOGY_BOLTS_MESSAGE_ID_FIELD_NAME) instanceof String field) {
      checkLong("WINDOW_SETTING", field, "message id", "withMessageIdField", "");
    } else {
      findings.fault(
          "WINDOW_SETTING",
          Place.of(bolt.id()),
          "Storm refuses to start a stateful window without withMessageIdField or withPersistence.");
    }
  }

  private List<Subscription> inputs() {
    return wiring.inputsOf(bolt).stream().filter(input -> !input.isStormsOwn()).toList();
  }

  /** Storm casts the field to {@code Long}. */
  private void checkLong(String tag, String field, String role, String method, String advice) {
    for (Subscription input : inputs()) {
      Place place = input.place().at(field);
      if (!input.fields().contains(field)) {
        findings.fault(
            tag,
            place,
            "it is the window's %s, but the stream has only %s"
                .formatted(role, findings.spelling().choices(field, input.fields().toList())));
        continue;
      }
      Codec<?> type = input.typeOf(field);
      if (type != null && type.kind() == Kind.SCALAR && type.javaType() == Long.class) {
        continue;
      }
      if (type == null || TypeFit.mayBe(type, Long.class)) {
        findings.unchecked(place, "it is the window's %s, and must hold a Long.".formatted(role));
      } else {
        findings.fault(
            tag,
            place,
            "%s needs a long that cannot be null, but it is %s.%s".formatted(method, type, advice));
      }
    }
    checkTicks(tag, field, role);
  }

  private void checkTicks(String tag, String field, String role) {
    if (wiring.getsTicks(bolt)) {
      findings.fault(
          tag,
          Place.of(bolt.id()).at(field),
          "the window gets ticks, which have no %s. %s".formatted(role, NO_TICKS));
    }
  }
}
