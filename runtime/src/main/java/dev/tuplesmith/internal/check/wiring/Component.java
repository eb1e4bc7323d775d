package dev.tuplesmith.internal.check.wiring;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.declaration.Declared;
import dev.tuplesmith.internal.declaration.Reading;
import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.Windows;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.windowing.TimestampExtractor;
import org.jspecify.annotations.Nullable;

/**
 * A spout or bolt as it was submitted, with what a copy of it tells.
 *
 * @param streams those that it declares, without the ones that Nimbus adds
 * @param timestamps null unless it is a windowed bolt in event time
 * @param shell whether it is, or wraps, a bolt that sends its inputs to a subprocess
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
        copy == null ? object.is_set_shell() : copy.outermost(ShellBolt.class).isPresent());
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
}
