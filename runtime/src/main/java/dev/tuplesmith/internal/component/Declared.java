package dev.tuplesmith.internal.component;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaDeclarer;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.storm.ObjectGraph;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.SpoutSpec;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.OutputFieldsGetter;
import org.jspecify.annotations.Nullable;

/**
 * What a copy of a component tells of its schemas, which Storm's topology lacks. Workers, the check
 * and the test kit all learn them here.
 *
 * @param schemas by stream id, for each stream that the copy declares as the original did
 * @param dispatches whether it is, or wraps, a typed bolt, whose handlers the readings are
 * @param copy null if there is none that could be asked
 * @param doubt why this may not be all that the original would tell, or null if it is
 */
public record Declared(
    SortedMap<String, Schema<?>> schemas,
    List<Reading> readings,
    boolean dispatches,
    @Nullable ObjectGraph copy,
    @Nullable String doubt) {

  /** Deserializes the component, so ask each only once. It throws nothing. */
  public static Declared ask(StormTopology topology, String id) {
    Bolt bolt = topology.get_bolts().get(id);
    if (bolt != null) {
      return ask(bolt.get_bolt_object(), bolt.get_common());
    }
    SpoutSpec spout = topology.get_spouts().get(id);
    return spout == null
        ? silent("it is no spout or bolt")
        : ask(spout.get_spout_object(), spout.get_common());
  }

  /** As {@link #ask(StormTopology, String)}. */
  public static Declared ask(ComponentObject object, ComponentCommon common) {
    try {
      if (object.is_set_serialized_java()) {
        ObjectGraph copy = new ObjectGraph(object.get_serialized_java());
        if (copy.root() instanceof Wrapping wrapper) {
          copy = new ObjectGraph(wrapper.wrapped());
        }
        if (copy.root() instanceof IComponent component) {
          Recorder told = new Recorder();
          component.declareOutputFields(told);
          return told.against(common.get_streams(), copy);
        }
      }
      return silent("it is not a serialized Java component");
    } catch (IOException | ClassNotFoundException | RuntimeException | LinkageError e) {
      // Storm asks only the original, so a plain component's copy need not be able to answer.
      return silent("asking a deserialized copy for its streams threw " + e);
    }
  }

  private static Declared silent(String why) {
    return new Declared(new TreeMap<>(), List.of(), false, null, why);
  }

  private static final class Recorder extends OutputFieldsGetter
      implements SchemaDeclarer, HandlerDeclarer {
    private final SortedMap<String, Schema<?>> schemas = new TreeMap<>();
    private final List<Reading> readings = new ArrayList<>();
    private @Nullable List<Reading> handlers;

    @Override
    public void declares(TypedStream<?> stream) {
      schemas.put(stream.id(), stream.schema());
    }

    @Override
    public void reads(Schema<?> schema, @Nullable String component, @Nullable String streamId) {
      readings.add(new Reading(schema, component, streamId));
    }

    @Override
    public void handles(List<Reading> handlers) {
      this.handlers = handlers;
    }

    /**
     * A copy declares otherwise if the original used transient or static state. Knowing fewer
     * streams is no such sign: a windowed bolt forgets the one for late tuples.
     */
    Declared against(Map<String, StreamInfo> submitted, ObjectGraph copy) {
      Set<String> differing = new HashSet<>(getFieldsDeclaration().keySet());
      differing.removeIf(id -> Objects.equals(getFieldsDeclaration().get(id), submitted.get(id)));
      schemas.keySet().removeAll(differing);
      return new Declared(
          schemas,
          readings,
          // A typed bolt inside another counts only if the outer one declared just what it reads.
          readings.equals(handlers),
          copy,
          differing.isEmpty()
              ? null
              : "a deserialized copy declares other streams than the original did");
    }
  }
}
