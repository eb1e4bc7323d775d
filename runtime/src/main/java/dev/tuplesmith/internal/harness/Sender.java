package dev.tuplesmith.internal.harness;

import dev.tuplesmith.internal.storm.Groupers;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.MessageId;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Takes one task's emits to the tasks that its groupings choose. */
final class Sender {
  /** A bolt that reads a stream. It has no grouper if it reads directly. */
  private record Reader(List<Integer> tasks, @Nullable CustomStreamGrouping grouper) {}

  private final Worker worker;
  private final TopologyContext task;
  private final Map<String, List<Reader>> readers = new HashMap<>();

  Sender(Worker worker, TopologyContext task) {
    this.worker = worker;
    this.task = task;
    String component = task.getThisComponentId();
    Map<String, Map<String, Grouping>> targets = worker.context.getTargets(component);
    for (String stream : worker.context.getComponentStreams(component)) {
      List<Reader> ofStream = new ArrayList<>();
      GlobalStreamId source = new GlobalStreamId(component, stream);
      new TreeMap<>(targets.getOrDefault(stream, Map.of()))
          .forEach(
              (reader, grouping) -> {
                List<Integer> tasks = worker.context.getComponentTasks(reader);
                if (!tasks.isEmpty()) {
                  ofStream.add(
                      new Reader(
                          tasks, Groupers.of(worker.stormsContext, source, grouping, tasks)));
                }
              });
      readers.put(stream, ofStream);
    }
  }

  /**
   * A component's emit.
   *
   * @param own holds the component's own list
   * @param copy holds values that no task has, so nothing changes them later
   */
  record Emitted(Tuple own, Tuple copy) {}

  /** Refuses values that do not fit their stream. */
  Emitted check(String stream, List<Object> values) {
    if (!readers.containsKey(stream)) {
      worker.journal.requireStream(task.getThisComponentId(), stream);
    }
    if (isStormsOwn(stream)) {
      Tuple own = tuple(stream, values, MessageId.makeUnanchored());
      return new Emitted(own, own);
    }
    Tuple own =
        new dev.tuplesmith.context.TupleImpl(
            worker.context, values, task.getThisTaskId(), stream, MessageId.makeUnanchored());
    return new Emitted(own, copyOf(own));
  }

  /** Notes the emit before any that sending it leads to, unless it is refused. */
  List<Integer> record(Emitted emit, Supplier<List<Integer>> send) {
    String stream = emit.own.getSourceStreamId();
    if (!Utils.isSystemId(stream)) {
      worker.countEmit(task.getThisComponentId(), stream);
    }
    if (!isStormsOwn(stream)) {
      worker.journal.addEmit(emit.copy);
    }
    try {
      return send.get();
    } catch (RuntimeException refused) {
      worker.journal.forget(emit.copy);
      throw refused;
    }
  }

  /** Sends to all receivers or to none. Each gets an id of its own, as in Storm. */
  List<Integer> send(
      String stream,
      List<Object> values,
      @Nullable Integer directTask,
      List<Tuple> anchors,
      Supplier<MessageId> ids) {
    List<Integer> tasks = chooseTasks(stream, values, directTask);
    if (worker.isolated && isStormsOwn(stream)) {
      return tasks;
    }
    List<Delivery> deliveries = new ArrayList<>();
    for (int receiver : tasks) {
      Tuple tuple = tuple(stream, values, ids.get());
      deliveries.add(
          new Delivery(crosses(stream) ? worker.link.transfer(tuple) : tuple, anchors, receiver));
    }
    deliveries.forEach(worker.isolated ? worker.journal::addDelivery : worker.queue::add);
    return tasks;
  }

  /** Chooses the receivers for batching to send to, and refuses what {@link #send} would. */
  List<Integer> route(String stream, List<Object> values, @Nullable Integer directTask) {
    List<Integer> tasks = chooseTasks(stream, values, directTask);
    if (!tasks.isEmpty() && crosses(stream)) {
      worker.link.transfer(tuple(stream, values, MessageId.makeUnanchored()));
    }
    return tasks;
  }

  private List<Integer> chooseTasks(
      String stream, List<Object> values, @Nullable Integer directTask) {
    List<Integer> tasks = directTask == null ? grouped(stream, values) : direct(stream, directTask);
    new EmitInfo(values, stream, task.getThisTaskId(), tasks).applyOn(task);
    return tasks;
  }

  /** Storm cannot write its checkpoints unless told to, which matters only with several workers. */
  private boolean crosses(String stream) {
    return !isStormsOwn(stream) || worker.hasPeers();
  }

  void tellAcker(String stream, Object... values) {
    send(stream, new Values(values), null, List.of(), MessageId::makeUnanchored);
  }

  boolean isStormsOwn(String stream) {
    return SystemStreams.isStormsOwn(task.getThisComponentId(), stream);
  }

  private Tuple tuple(String stream, List<Object> values, MessageId id) {
    return new TupleImpl(
        worker.context, values, task.getThisComponentId(), task.getThisTaskId(), stream, id);
  }

  /** Storm never writes what no task gets, so there a value that it cannot write is no fault. */
  private Tuple copyOf(Tuple own) {
    try {
      return worker.link.transfer(own);
    } catch (IllegalArgumentException unwritable) {
      return own;
    }
  }

  private List<Integer> grouped(String stream, List<Object> values) {
    List<Integer> tasks = new ArrayList<>();
    for (Reader reader : readersOf(stream)) {
      if (reader.grouper == null) {
        throw misuse(stream, "has a direct grouping, so it takes emitDirect");
      }
      List<Integer> chosen = reader.grouper.chooseTasks(task.getThisTaskId(), values);
      if (!reader.tasks.containsAll(chosen)) {
        throw misuse(
            stream, "has a grouping that chose the tasks %s of %s".formatted(chosen, reader.tasks));
      }
      tasks.addAll(chosen);
    }
    return tasks;
  }

  private List<Integer> direct(String stream, int receiver) {
    for (Reader reader : readersOf(stream)) {
      if (reader.tasks.contains(receiver)) {
        if (reader.grouper != null) {
          throw misuse(stream, "has no direct grouping, so it takes emit");
        }
        return List.of(receiver);
      }
    }
    throw misuse(stream, "is not read by task " + receiver + ", so Storm would drop the tuple");
  }

  private List<Reader> readersOf(String stream) {
    List<Reader> found = readers.get(stream);
    if (found == null) {
      throw misuse(stream, "is not declared");
    }
    return found;
  }

  private IllegalArgumentException misuse(String stream, String problem) {
    return new IllegalArgumentException(
        "Stream '%s' of component '%s' %s".formatted(stream, task.getThisComponentId(), problem));
  }
}
