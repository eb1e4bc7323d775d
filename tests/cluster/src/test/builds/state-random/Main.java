package sensors;

import dev.tuplesmith.cluster.redis.RandomCalls;
import dev.tuplesmith.cluster.redis.StateTopology;
import java.nio.file.Path;

/** Submits a bolt that makes random calls on its state. */
public final class Main {
  public static void main(String[] args) throws Exception {
    StateTopology.submit(new RandomCalls(RandomCalls.answers(Path.of(""))), args);
  }
}
