package dev.tuplesmith.internal.batch;

import dev.tuplesmith.internal.storm.host.Part;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.Utils;

/**
 * Which components of a topology take part in batching. Workers work it out again from what was
 * submitted, since Storm's test tools add and wrap components after batching has.
 */
public final class Roster {
  private final StormTopology topology;
  private final Map<String, ?> conf;

  public Roster(StormTopology topology, Map<String, ?> conf) {
    this.topology = topology;
    this.conf = conf;
  }

  public boolean includes(String component) {
    return obstacleFor(component).isEmpty();
  }

  /** Why a component runs as Storm would run it. */
  public Optional<String> obstacleFor(String component) {
    Optional<String> storms =
        Stream.of(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, Config.TOPOLOGY_TRANSFER_BATCH_SIZE)
            .filter(key -> ObjectReader.getInt(conf.get(key), 1) > 1)
            .findFirst();
    if (Part.lacking().isPresent()) {
      return Part.lacking().map("this version of Storm has no %s, which batching needs"::formatted);
    } else if (storms.isPresent()) {
      return storms.map(key -> key + " is above 1, so Storm would hold batches back");
    } else if (!Wrapper.standsAt(topology, component)) {
      return Optional.of(
          "'%s' is no Java component, or was added or wrapped after batching".formatted(component));
    } else if (!topology.get_spouts().containsKey(component)) {
      return Optional.empty();
    }
    return downstreamOf(component).stream()
        .filter(bolt -> !Utils.isSystemId(bolt) && !Wrapper.standsAt(topology, bolt))
        .findFirst()
        .map("its messages reach '%s', which can only ack to Storm's ackers"::formatted);
  }

  private Set<String> downstreamOf(String spout) {
    Map<String, Set<String>> readers = new TreeMap<>();
    topology
        .get_bolts()
        .forEach(
            (id, bolt) ->
                bolt.get_common()
                    .get_inputs()
                    .keySet()
                    .forEach(
                        input ->
                            readers
                                .computeIfAbsent(input.get_componentId(), any -> new TreeSet<>())
                                .add(id)));
    Set<String> reached = new TreeSet<>();
    Deque<String> open = new ArrayDeque<>(Set.of(spout));
    while (!open.isEmpty()) {
      readers.getOrDefault(open.remove(), Set.of()).stream()
          .filter(reached::add)
          .forEach(open::add);
    }
    return reached;
  }
}
