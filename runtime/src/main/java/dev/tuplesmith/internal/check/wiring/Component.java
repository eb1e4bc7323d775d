package dev.tuplesmith.internal.check.wiring;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaDeclarer;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.declaration.HandlerDeclarer;
import dev.tuplesmith.internal.declaration.Reading;
import dev.tuplesmith.internal.storm.ObjectGraph;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.StreamInfo;
import org.apache.storm.task.ShellBolt;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.OutputFieldsGetter;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.apache.storm.windowing.TimestampExtractor;
import org.jspecify.annotations.Nullable;

/**
 * A spout or bolt as it was submitted, with what a copy of it tells.
 *
 * @param streams those that it declares, without the ones that Nimbus adds
 * @param schemas of its typed streams, by id
 * @param dispatches whether it is, or wraps, a typed bolt, whose handlers the readings are
 * @param timestamps null unless it is a windowed bolt in event time
 * @param shell whether it is, or wraps, a bolt that sends its inputs to a subprocess
 * @param silence why it could not be asked, or null if it was
 */
public record Component(
    String id,
    SortedMap<String, StreamInfo> streams,
    SortedMap<String, Schema<?>> schemas,
    List<Reading> readings,
    boolean dispatches,
    @Nullable TimestampExtractor timestamps,
    boolean shell,
    @Nullable String silence) {

  public static Component ask(String id, ComponentObject object, ComponentCommon common) {
    SortedMap<String, StreamInfo> streams = new TreeMap<>(common.get_streams());
    String silence = "it is not a serialized Java component";
    try {
      if (object.is_set_serialized_java()) {
        ObjectGraph copy = new ObjectGraph(object.get_serialized_java());
        if (copy.root() instanceof IComponent component) {
          Recorder told = new Recorder();
          component.declareOutputFields(told);
          if (told.agreesWith(streams)) {
            return new Component(
                id,
                streams,
                told.schemas,
                told.readings,
                told.readings.equals(told.handlers),
                clock(copy),
                copy.outermost(ShellBolt.class).isPresent(),
                null);
          }
          silence = "a deserialized copy declares other streams than the original did";
        }
      }
    } catch (IOException | ClassNotFoundException | RuntimeException | LinkageError e) {
      silence = "asking a deserialized copy for its streams threw " + e;
    }
    return new Component(
        id, streams, new TreeMap<>(), List.of(), false, null, object.is_set_shell(), silence);
  }

  private static @Nullable TimestampExtractor clock(ObjectGraph copy) {
    return copy.outermost(WindowedBoltExecutor.class)
        .flatMap(executor -> copy.outermost(IWindowedBolt.class))
        .map(IWindowedBolt::getTimestampExtractor)
        .orElse(null);
  }

  private static final class Recorder extends OutputFieldsGetter
      implements SchemaDeclarer, HandlerDeclarer {
    @Nullable List<Reading> handlers;
    final SortedMap<String, Schema<?>> schemas = new TreeMap<>();
    final List<Reading> readings = new ArrayList<>();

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

    /** A copy may know fewer streams: a windowed bolt forgets the one for late tuples. */
    boolean agreesWith(Map<String, StreamInfo> submitted) {
      return submitted.entrySet().containsAll(getFieldsDeclaration().entrySet());
    }
  }
}
