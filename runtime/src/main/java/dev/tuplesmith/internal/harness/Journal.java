package dev.tuplesmith.internal.harness;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.harness.SpoutMessage.Fate;
import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.ThriftTopologyUtils;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** What a test can read back, which leaves out Storm's own streams. Collectors lock it to send. */
public final class Journal {
  private final StormTopology topology;
  private final List<Tuple> emits = new ArrayList<>();
  private final List<Delivery> deliveries = new ArrayList<>();
  private final Map<String, List<Throwable>> errors = new HashMap<>();
  private final Map<SpoutMessage, Fate> messages = new LinkedHashMap<>();
  private @Nullable Throwable lastError;
  private String lastReporter = "";

  Journal(StormTopology topology) {
    this.topology = topology;
  }

  void addEmit(Tuple tuple) {
    emits.add(tuple);
  }

  /** Takes an emit or a message that was refused. */
  void forget(@Nullable Object refused) {
    emits.remove(refused);
    messages.remove(refused);
  }

  synchronized void addDelivery(Delivery delivery) {
    deliveries.add(delivery);
  }

  /** Any thread may report an error. */
  synchronized void addError(String component, Throwable error) {
    errors.computeIfAbsent(component, id -> new ArrayList<>()).add(error);
    lastError = error;
    lastReporter = component;
  }

  /** What is retried without end has often been reported, so this names the last error. */
  synchronized Endless endless(String message) {
    return new Endless(
        lastError == null
            ? message
            : "%s The last error was reported by '%s': %s"
                .formatted(message, lastReporter, lastError),
        lastError);
  }

  /** Moves the message to the end, so that each fate lists its messages in their order. */
  void setFate(SpoutMessage message, Fate fate) {
    messages.remove(message);
    messages.put(message, fate);
  }

  public <T> List<T> values(String component, TypedStream<T> stream) {
    return emits(component, stream.id()).stream().map(it -> stream.schema().from(it)).toList();
  }

  public synchronized List<Tuple> emits(String component, String streamId) {
    requireStream(component, streamId);
    return emits.stream()
        .filter(tuple -> tuple.getSourceComponent().equals(component))
        .filter(tuple -> tuple.getSourceStreamId().equals(streamId))
        .toList();
  }

  public synchronized List<Delivery> sentBy(String component) {
    return deliveries.stream()
        .filter(it -> it.tuple().getSourceComponent().equals(component))
        .toList();
  }

  public synchronized List<Delivery> received(String bolt) {
    requireOneOf("bolt", bolt, topology.get_bolts().keySet());
    return deliveries.stream()
        .filter(it -> it.tuple().getContext().getComponentId(it.task()).equals(bolt))
        .toList();
  }

  public synchronized List<Throwable> errors(String component) {
    requireComponent(component);
    return List.copyOf(errors.getOrDefault(component, List.of()));
  }

  public List<SpoutMessage> messages(Fate fate) {
    return messages.keySet().stream().filter(message -> messages.get(message) == fate).toList();
  }

  void requireComponent(String component) {
    requireOneOf("component", component, ThriftTopologyUtils.getComponentIds(topology));
  }

  void requireStream(String component, String streamId) {
    requireComponent(component);
    Set<String> streams =
        new TreeSet<>(Utils.getComponentCommon(topology, component).get_streams().keySet());
    streams.removeIf(stream -> SystemStreams.isStormsOwn(component, stream));
    if (!streams.contains(streamId)) {
      throw new IllegalArgumentException(
          "Component '%s' declares no stream '%s', only %s"
              .formatted(component, streamId, streams));
    }
  }

  static void requireOneOf(String kind, String id, Collection<String> known) {
    if (!known.contains(id)) {
      throw new IllegalArgumentException(
          "The topology has no %s '%s', only %s".formatted(kind, id, new TreeSet<>(known)));
    }
  }
}
