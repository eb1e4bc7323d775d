package dev.tuplesmith.internal.graph;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.Declared;
import dev.tuplesmith.internal.component.Reading;
import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.Windows;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.spout.ShellSpout;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.windowing.TimestampExtractor;
import org.jspecify.annotations.Nullable;

/**
 * A spout or bolt as it was submitted, with what a copy of it tells.
 *
 * @param streams those that it declares, without the ones that Nimbus adds
 * @param timestamps null unless it is a windowed bolt in event time
 * @param shell whether it is, or wraps, a spout or bolt that talks to a subprocess
 */
public record Component(
    String id,
    SortedMap<String, StreamInfo> streams,
    Declared declared,
    @Nullable TimestampExtractor timestamps,
    boolean shell) {

  static Component ask(String id, ComponentObject object, ComponentCommon common) {
    Declared declared = Declared.ask(object, common);
    ObjectGraph copy = declared.doubt() == null ? declared.copy() : null;
    return new Component(
        id,
        new TreeMap<>(common.get_streams()),
        declared,
        copy == null ? null : Windows.extractorIn(copy),
        copy == null
            ? object.is_set_shell()
            : copy.outermost(ShellBolt.class).isPresent()
                || copy.outermost(ShellSpout.class).isPresent());
  }

  /** The schemas of its typed streams, by id. */
  public SortedMap<String, Schema<?>> schemas() {
    return declared.schemas();
  }

  /** None if the copy is in doubt: a fault that only the copy has would be a false one. */
  public List<Reading> readings() {
    return silence() == null ? declared.readings() : List.of();
  }

  /** Whether its readings are the handlers of a typed bolt. */
  public boolean dispatches() {
    return silence() == null && declared.dispatches();
  }

  /** Why it could not be asked, or null if it was. */
  public @Nullable String silence() {
    return declared.doubt();
  }

  /** The outermost object of a type that it is or holds. Empty if the copy is in doubt. */
  public <T> Optional<T> part(Class<T> type) {
    return copy().flatMap(copy -> copy.outermost(type));
  }

  /** All the objects that it is made of. None if the copy is in doubt. */
  public List<Object> parts() {
    return copy().map(ObjectGraph::objects).orElse(List.of());
  }

  private Optional<ObjectGraph> copy() {
    return Optional.ofNullable(silence() == null ? declared.copy() : null);
  }
}
