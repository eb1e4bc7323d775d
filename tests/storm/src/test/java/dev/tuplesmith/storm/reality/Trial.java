package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Scenario.BOLT;
import static org.apache.storm.utils.Utils.DEFAULT_STREAM_ID;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.Windows;
import dev.tuplesmith.storm.reality.Scenario.Consumer;
import dev.tuplesmith.storm.reality.Scenario.Input;
import dev.tuplesmith.storm.reality.Scenario.Option;
import dev.tuplesmith.storm.reality.Symptom.Kind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.storm.serialization.KryoTupleDeserializer;
import org.apache.storm.serialization.KryoTupleSerializer;
import org.apache.storm.task.IBolt;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;

/**
 * Sends a scenario's rows through Storm's serializers into its bolt, as a worker would, and notes
 * what goes wrong. It goes on where a worker would die, so that one symptom hides few others.
 */
final class Trial {
  private static final Pattern SOURCE = Pattern.compile("component '(\\w)'");

  private final Scenario scenario;
  private final GeneralTopologyContext context;
  private final KryoTupleSerializer sender;
  private final KryoTupleDeserializer receiver;
  private final List<Symptom> symptoms = new ArrayList<>();
  private final Outputs outputs = new Outputs(this::emitted, this::reported);

  /** The row that each input was made from, until the bolt has read it. */
  private final IdentityHashMap<Tuple, List<Object>> unread = new IdentityHashMap<>();

  private int joined;

  private Trial(Scenario scenario, GeneralTopologyContext context) {
    this.scenario = scenario;
    this.context = context;
    sender = new KryoTupleSerializer(context.getConf(), context);
    receiver = new KryoTupleDeserializer(context.getConf(), context);
  }

  static List<Symptom> symptoms(Scenario scenario, GeneralTopologyContext context) {
    Trial trial = new Trial(scenario, context);
    trial.run();
    return trial.symptoms;
  }

  private void run() {
    List<Tuple> inputs = new ArrayList<>();
    for (Input input : scenario.inputs()) {
      for (List<Object> row : input.sent().rows()) {
        Tuple tuple = transfer(tupleOf(input, row));
        compare(Alike.EXACTLY, tuple, row, tuple.getFields(), tuple.getValues());
        unread.put(tuple, row);
        inputs.add(tuple);
      }
    }
    IBolt bolt;
    try {
      bolt = Workers.prepare(context, context.getComponentTasks(BOLT).get(0), outputs);
    } catch (RuntimeException e) {
      symptoms.add(Symptom.of(Kind.NO_START, e));
      return;
    }
    inputs.forEach(input -> execute(bolt, input));
    if (scenario.consumer().hasEventTime()) {
      closeWindow(bolt);
    }
    if (scenario.consumer() == Consumer.JOIN) {
      judgeJoin();
    } else {
      inputs.stream()
          .filter(unread::containsKey)
          .forEach(
              input ->
                  symptoms.add(Symptom.of(Kind.LOST, "never read", input.getSourceComponent())));
    }
    scenario.inputs().forEach(input -> readLargeTime(bolt, input));
    if (scenario.has(Option.TICKS)) {
      // Enough to fill a join's window.
      inputs.forEach(input -> execute(bolt, SystemStreams.tick(context, context.getConf())));
    }
    bolt.cleanup();
  }

  /** The watermark moves once each input has passed the window. A row after that is late. */
  private void closeWindow(IBolt bolt) {
    scenario.inputs().forEach(input -> execute(bolt, tupleOf(input, input.sent().rowAt(50_000))));
    Windows.advanceWatermark(bolt);
    scenario.inputs().forEach(input -> execute(bolt, tupleOf(input, input.sent().rowAt(2_000))));
  }

  /** No {@code int} holds this time. A window by event time would not show it to its bolt yet. */
  private void readLargeTime(IBolt bolt, Input input) {
    Tuple tuple = tupleOf(input, input.sent().rowAt(1L << 40));
    if (scenario.consumer().hasEventTime()) {
      Components.read(input.read().schema(), tuple, outputs.collector());
    } else if (scenario.consumer() != Consumer.JOIN) {
      execute(bolt, tuple);
    }
  }

  private void judgeJoin() {
    Input left = scenario.inputs().get(0);
    Input right = scenario.inputs().get(1);
    long pairs = 0;
    for (Object key : left.sent().keys().get()) {
      pairs +=
          right.sent().keys().get().stream()
              .filter(it -> key != null && Alike.AS_KEYS.test(key, it))
              .count();
    }
    if (joined < pairs) {
      symptoms.add(
          Symptom.of(Kind.MISSED_JOIN, joined + " of " + pairs, left.source(), right.source()));
    } else if (pairs == 0) {
      symptoms.add(Symptom.of(Kind.EMPTY_JOIN, "no pairs", left.source(), right.source()));
    }
  }

  private void execute(IBolt bolt, Tuple input) {
    try {
      bolt.execute(input);
    } catch (RuntimeException e) {
      symptoms.add(Symptom.of(Kind.BOLT_THROWS, e, input.getSourceComponent()));
    }
  }

  private Tuple tupleOf(Input input, List<Object> row) {
    return tupleOf(input.source(), DEFAULT_STREAM_ID, input.emitted(row));
  }

  private Tuple tupleOf(String component, String stream, List<Object> values) {
    return new TupleImpl(
        context, values, component, context.getComponentTasks(component).get(0), stream);
  }

  /** What cannot be written still reaches the tasks in its own worker. */
  private Tuple transfer(Tuple tuple) {
    try {
      return receiver.deserialize(sender.serialize(tuple));
    } catch (RuntimeException e) {
      symptoms.add(Symptom.of(Kind.UNWRITABLE, e, tuple.getSourceComponent()));
      return tuple;
    }
  }

  private void compare(Alike alike, Tuple input, List<Object> row, Fields names, List<?> got) {
    for (String name : names) {
      if (input.contains(name)) {
        Object sent = row.get(input.fieldIndex(name));
        Object arrived = got.get(names.fieldIndex(name));
        boolean defaulted =
            alike == Alike.AS_READ && sent == null && Layouts.DEFAULT_NOTE.equals(arrived);
        if (!defaulted && !alike.test(sent, arrived)) {
          symptoms.add(
              Symptom.of(Kind.CHANGED, sent + " to " + arrived, input.getSourceComponent()));
        }
      }
    }
  }

  private void emitted(String stream, List<Object> values) {
    if (stream.equals(Components.READ_STREAM)) {
      Tuple input = (Tuple) values.get(0);
      TypedValues<?> read = (TypedValues<?>) values.get(1);
      List<Object> row = unread.remove(input);
      if (row != null) {
        compare(Alike.AS_READ, input, row, read.schema().fields(), read);
      }
    } else {
      joined++;
      transfer(tupleOf(BOLT, stream, values));
    }
  }

  private void reported(Throwable error) {
    Matcher source = SOURCE.matcher(String.valueOf(error.getMessage()));
    symptoms.add(Symptom.of(Kind.MISMATCH, error, source.find() ? source.group(1) : BOLT));
  }
}
