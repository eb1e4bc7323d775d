package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Scenario.BOLT;

import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.storm.reality.Scenario.Grouping;
import dev.tuplesmith.storm.reality.Scenario.Input;
import dev.tuplesmith.storm.reality.Symptom.Kind;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.daemon.GrouperFactory;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;

/** Where Storm's own groupers send the rows of a scenario. */
final class Routes {
  private Routes() {}

  /**
   * The tasks that may get one row.
   *
   * @param tasks for each of several sizes of the bolt; empty if the grouper throws
   */
  record Route(String source, int row, List<Set<Integer>> tasks, String failure)
      implements Serializable {}

  /** Writes the routes that this JVM picks. Takes a seed, a count and a file. */
  public static void main(String[] arguments) throws IOException {
    List<Scenario> scenarios =
        Scenarios.of(Long.parseLong(arguments[0]), Integer.parseInt(arguments[1]));
    try (var out = new ObjectOutputStream(Files.newOutputStream(Path.of(arguments[2])))) {
      for (Scenario scenario : scenarios) {
        out.writeObject(
            of(scenario, GeneralTopologyContext.of(scenario.topology(), scenario.conf())));
      }
    }
  }

  static Route[] of(Scenario scenario, GeneralTopologyContext context) {
    List<Route> routes = new ArrayList<>();
    for (Input input : scenario.inputs()) {
      if (input.grouping() == Grouping.SHUFFLE) {
        continue;
      }
      List<List<Object>> rows = input.sent().rows().stream().map(input::emitted).toList();
      try {
        List<CustomStreamGrouping> groupers = groupersOf(input, context);
        for (int i = 0; i < rows.size(); i++) {
          List<Object> row = rows.get(i);
          routes.add(
              new Route(
                  input.source(),
                  i,
                  groupers.stream().map(each -> tasksOf(input, each, row)).toList(),
                  null));
        }
      } catch (RuntimeException e) {
        routes.add(new Route(input.source(), 0, List.of(), e.toString()));
      }
    }
    return routes.toArray(Route[]::new);
  }

  /** With several numbers of tasks, hashes that differ do not pick the same ones by chance. */
  private static List<CustomStreamGrouping> groupersOf(
      Input input, GeneralTopologyContext context) {
    GlobalStreamId stream = new GlobalStreamId(input.source(), Utils.DEFAULT_STREAM_ID);
    List<Integer> tasks = context.getComponentTasks(BOLT);
    TopologyContext worker =
        Workers.contextOf(context, context.getComponentTasks(input.source()).get(0));
    List<CustomStreamGrouping> groupers = new ArrayList<>();
    for (int fewer = 0; fewer < 5; fewer++) {
      groupers.add(
          GrouperFactory.mkGrouper(
              worker,
              input.source(),
              stream.get_streamId(),
              context.getComponentOutputFields(stream),
              context.getSources(BOLT).get(stream),
              tasks.subList(fewer, tasks.size()),
              context.getConf()));
    }
    return groupers;
  }

  /** A partial key has two tasks, and goes to the one that has had less. */
  private static Set<Integer> tasksOf(Input input, CustomStreamGrouping grouper, List<Object> row) {
    Set<Integer> tasks = new TreeSet<>();
    do {
      tasks.addAll(grouper.chooseTasks(0, row));
    } while (input.grouping() == Grouping.PARTIAL_KEY && tasks.size() < 2);
    return tasks;
  }

  /** Compares each row's route in this JVM with those of equal keys, here and in another JVM. */
  static List<Symptom> symptoms(Scenario scenario, Route[] here, Route[] there) {
    List<Symptom> symptoms = new ArrayList<>();
    List<Route> all = new ArrayList<>(List.of(here));
    all.addAll(List.of(there));
    for (Route one : here) {
      if (one.failure != null) {
        symptoms.add(Symptom.of(Kind.GROUPER_THROWS, one.failure, one.source));
        continue;
      }
      Object key = keyOf(scenario, one);
      for (Route other : all) {
        if (other.failure == null
            && !one.tasks.equals(other.tasks)
            && Alike.AS_KEYS.test(key, keyOf(scenario, other))) {
          String detail = "rows %d and %d".formatted(one.row, other.row);
          Kind kind =
              isPartial(scenario, one) == isPartial(scenario, other)
                  ? Kind.SPLIT_KEY
                  : Kind.SPLIT_BY_CHOICE;
          symptoms.add(Symptom.of(kind, detail, one.source, other.source));
        }
      }
    }
    return symptoms;
  }

  private static boolean isPartial(Scenario scenario, Route route) {
    return scenario.input(route.source).grouping() == Grouping.PARTIAL_KEY;
  }

  private static Object keyOf(Scenario scenario, Route route) {
    return scenario.input(route.source).sent().keys().get().get(route.row);
  }
}
