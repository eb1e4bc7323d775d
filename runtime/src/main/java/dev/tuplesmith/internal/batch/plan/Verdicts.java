package dev.tuplesmith.internal.batch.plan;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.batch.Wrapper;
import dev.tuplesmith.internal.graph.Component;
import dev.tuplesmith.internal.graph.Partitioning;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.graph.Subscription;
import dev.tuplesmith.internal.graph.Wiring;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.coordination.CoordinatedBolt;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.topology.PersistentWindowedBoltExecutor;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.trident.topology.TridentBoltExecutor;
import org.apache.storm.utils.ObjectReader;

/** Says of each stream in use whether it can be batched, and if not, why. */
public final class Verdicts {
  private final Wiring wiring;

  /** Each with the reason to leave it as it is, or empty. */
  private final Map<Place, Optional<String>> byStream = new LinkedHashMap<>();

  /** For a topology that is batched, those of the one that it was made from. */
  public Verdicts(StormTopology topology, Map<String, ?> conf) {
    wiring = new Wiring(Wrapper.unwrap(topology), conf);
    for (Component source : wiring.components()) {
      for (String stream : source.streams().keySet()) {
        List<Subscription> readers = wiring.subscribersOf(source.id(), stream);
        if (!readers.isEmpty() && !SystemStreams.isStormsOwn(source.id(), stream)) {
          byStream.put(Place.output(source.id(), stream), obstacleOf(source, readers));
        }
      }
    }
  }

  Wiring wiring() {
    return wiring;
  }

  public List<Place> batched() {
    return byStream.keySet().stream()
        .filter(stream -> requireNonNull(byStream.get(stream)).isEmpty())
        .toList();
  }

  /** A sentence for each of the others. */
  public List<String> unbatched() {
    return byStream.entrySet().stream()
        .flatMap(
            stream -> stream.getValue().map(why -> stream.getKey() + ": " + why + ".").stream())
        .toList();
  }

  /** Nothing flushes the batches that a worker keeps of what it receives. */
  public boolean stormHoldsTuplesBack() {
    return !batched().isEmpty()
        && wiring.hasSeveralWorkers()
        && ObjectReader.getInt(wiring.conf().get(Config.TOPOLOGY_PRODUCER_BATCH_SIZE), 1) > 1;
  }

  /** The spouts whose batches nothing bounds. */
  public List<String> unboundedSpouts() {
    return batched().stream()
        .map(stream -> requireNonNull(stream.component()))
        .distinct()
        .filter(wiring.topology().get_spouts()::containsKey)
        .filter(id -> wiring.confOf(component(id)).get(Config.TOPOLOGY_MAX_SPOUT_PENDING) == null)
        .toList();
  }

  private Component component(String id) {
    return requireNonNull(wiring.component(id));
  }

  private Optional<String> obstacleOf(Component source, List<Subscription> readers) {
    Subscription any = readers.get(0);
    if (any.schema() == null && !readers.stream().allMatch(this::isReadTyped)) {
      return Optional.of("it is untyped");
    } else if (any.fields().size() == 0) {
      return Optional.of("it has no fields");
    } else if (readers.stream()
            .map(reader -> reader.grouping().rule() == Partitioning.Rule.BY_EMITTER)
            .distinct()
            .count()
        > 1) {
      return Optional.of("only some of its readers have a direct grouping");
    }
    return Stream.concat(
            Stream.of(source), readers.stream().map(reader -> component(reader.bolt())))
        .flatMap(
            end ->
                obstacleIn(end, readers.stream().anyMatch(it -> it.bolt().equals(end.id())))
                    .stream())
        .findFirst()
        .or(() -> countWindowAfter(readers));
  }

  private boolean isReadTyped(Subscription input) {
    return component(input.bolt()).readings().stream()
        .anyMatch(reading -> reading.covers(input.toInput()));
  }

  private static Optional<String> obstacleIn(Component end, boolean reads) {
    String name = "'" + end.id() + "' ";
    if (end.shell()) {
      return Optional.of(name + "is a shell component");
    } else if (end.silence() != null) {
      return Optional.of(name + "cannot be looked into, since " + end.silence());
    } else if (end.part(CoordinatedBolt.class).isPresent()
        || end.part(TridentBoltExecutor.class).isPresent()) {
      return Optional.of(name + "counts its tuples for DRPC or Trident");
    } else if (reads && end.part(PersistentWindowedBoltExecutor.class).isPresent()) {
      return Optional.of(name + "is a persistent window, which stores its tuples");
    }
    return reads && end.part(StatefulBoltExecutor.class).isPresent()
        ? Optional.of(name + "is a stateful bolt, which may store its tuples")
        : Optional.empty();
  }

  /** One value that waits for others would hold up its whole batch, and with it those others. */
  private Optional<String> countWindowAfter(List<Subscription> readers) {
    Set<String> reached = new LinkedHashSet<>();
    Deque<Subscription> open = new ArrayDeque<>(readers);
    while (!open.isEmpty()) {
      Component bolt = component(open.remove().bolt());
      if (!reached.add(bolt.id())) {
        continue;
      } else if (waitsForACount(bolt)) {
        return Optional.of(
            "it leads to '%s', whose window waits for a count of tuples, and would hold up whole batches"
                .formatted(bolt.id()));
      }
      bolt.streams().keySet().stream()
          .filter(stream -> !SystemStreams.isStormsOwn(bolt.id(), stream))
          .forEach(stream -> open.addAll(wiring.subscribersOf(bolt.id(), stream)));
    }
    return Optional.empty();
  }

  /** A persistent window acks at a checkpoint, and a window with no slide moves with each tuple. */
  private boolean waitsForACount(Component bolt) {
    Map<String, Object> conf = wiring.confOf(bolt);
    return bolt.part(WindowedBoltExecutor.class)
            .filter(window -> !(window instanceof PersistentWindowedBoltExecutor))
            .isPresent()
        && (conf.get(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT) != null
            || conf.get(Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_DURATION_MS) == null);
  }
}
