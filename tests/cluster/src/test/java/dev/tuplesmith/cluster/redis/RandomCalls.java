package dev.tuplesmith.cluster.redis;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedStatefulBolt;
import dev.tuplesmith.topology.BoltDefinition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.storm.state.KeyValueState;

/**
 * Takes a step of seeded calls on its state for each input, and writes down their answers. The
 * step's number is in the state too, so a step that is lost with its worker is taken again.
 */
public final class RandomCalls extends TypedStatefulBolt {
  private static final long serialVersionUID = 1;
  private static final int STEPS = -1;

  /** A value that can be changed in place. */
  @StreamSchema
  public static final class Tally {
    int count;
  }

  private final Journal answers;

  public RandomCalls(Journal answers) {
    this.answers = answers;
  }

  public static Journal answers(Path folder) {
    return Journal.in(folder, "state-answers");
  }

  @Override
  protected void define(BoltDefinition bolt, StateDefinition state) {
    KeyValueState<Integer, Tally> tallies = state.keyValue(Integer.class, Tally.class);
    bolt.on(StateTopology_VisitTuple.SCHEMA, visit -> answers.write(step(tallies)));
  }

  private static String step(KeyValueState<Integer, Tally> tallies) {
    Tally steps = tallies.get(STEPS, new Tally());
    Random random = new Random(steps.count++);
    tallies.put(STEPS, steps);
    List<Integer> got = new ArrayList<>();
    for (int call = 0; call < 10; call++) {
      int key = random.nextInt(6);
      Tally tally = random.nextInt(8) == 0 ? tallies.delete(key) : tallies.get(key);
      tally = tally == null ? new Tally() : tally;
      got.add(tally.count);
      tally.count += random.nextInt(100);
      if (random.nextBoolean()) {
        tallies.put(key, tally);
        tally.count++;
      }
    }
    Map<Integer, Integer> all = new TreeMap<>();
    tallies.forEach(entry -> all.put(entry.getKey(), entry.getValue().count));
    return "step " + steps.count + " got " + got + " and left " + all;
  }
}
