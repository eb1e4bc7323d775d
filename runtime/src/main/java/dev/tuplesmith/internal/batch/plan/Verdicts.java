package dev.tuplesmith.internal.batch.plan;

import dev.tuplesmith.internal.batch.Plan;
import dev.tuplesmith.internal.batch.Roster;
import dev.tuplesmith.internal.graph.Place;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.StormTopology;

/**
 * Says of each stream in use whether it is batched, and if not, why.
 *
 * @param batched the streams that at least one reader gets in batches
 * @param unbatched a sentence for each reason that some reader does not
 */
public record Verdicts(List<String> batched, List<String> unbatched) {
  /** Takes what {@link Rewrite} made with this plan. */
  public static Verdicts of(StormTopology topology, Plan plan, Map<String, ?> conf) {
    Roster roster = new Roster(topology, conf);
    List<String> batched = new ArrayList<>();
    List<String> unbatched = new ArrayList<>();
    readersByStream(topology)
        .forEach(
            (stream, readers) -> {
              String source = stream.get_componentId();
              String place = Place.output(source, stream.get_streamId()).toString();
              Optional<String> ofSource =
                  topology.get_spouts().containsKey(source)
                      ? obstacleFor(source, plan, roster)
                      : roster.obstacleFor(source);
              List<Optional<String>> obstacles =
                  readers.stream()
                      .map(reader -> ofSource.or(() -> obstacleFor(reader, plan, roster)))
                      .distinct()
                      .toList();
              if (obstacles.contains(Optional.<String>empty())) {
                batched.add(place);
              }
              obstacles.forEach(it -> it.ifPresent(why -> unbatched.add(place + ": " + why + ".")));
            });
    return new Verdicts(List.copyOf(batched), List.copyOf(unbatched));
  }

  private static Optional<String> obstacleFor(String component, Plan plan, Roster roster) {
    return plan.excepted().contains(component)
        ? Optional.of("'%s' is excepted".formatted(component))
        : roster.obstacleFor(component);
  }

  private static Map<GlobalStreamId, Set<String>> readersByStream(StormTopology topology) {
    Map<GlobalStreamId, Set<String>> readers = new TreeMap<>();
    topology
        .get_bolts()
        .forEach(
            (id, bolt) ->
                bolt.get_common().get_inputs().keySet().stream()
                    .filter(
                        in -> !SystemStreams.isStormsOwn(in.get_componentId(), in.get_streamId()))
                    .forEach(in -> readers.computeIfAbsent(in, any -> new TreeSet<>()).add(id)));
    return readers;
  }
}
