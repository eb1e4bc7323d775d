package dev.tuplesmith.internal.grouping;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaDeclarer;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.declaration.Routing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.storm.generated.Bolt;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.topology.IComponent;
import org.apache.storm.topology.OutputFieldsGetter;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Finds the declared types of a grouping's field names: those that the consumer reads them as. */
public final class ConsumerKeys extends OutputFieldsGetter implements SchemaDeclarer {
  private final GlobalStreamId source;
  private final Fields fields;
  private final List<Schema<?>> readers = new ArrayList<>();

  private ConsumerKeys(GlobalStreamId source, Fields fields) {
    this.source = source;
    this.fields = fields;
  }

  /** Asks a copy of the bolt that owns the task. */
  public static ConsumerKeys of(GeneralTopologyContext context, GlobalStreamId source, int task) {
    ConsumerKeys keys = new ConsumerKeys(source, context.getComponentOutputFields(source));
    Bolt bolt =
        Objects.requireNonNull(
            context.getRawTopology().get_bolts().get(context.getComponentId(task)));
    if (Utils.getSetComponentObject(bolt.get_bolt_object()) instanceof IComponent copy) {
      try {
        copy.declareOutputFields(keys);
      } catch (RuntimeException usedTransientState) {
        // Storm asks only the original, so a plain bolt's copy need not be able to answer.
        keys.readers.clear();
      }
    }
    return keys;
  }

  /** Null unless the schemas that may read the stream agree on one type, with nothing opaque. */
  public @Nullable Key<?> keyOf(String field) {
    List<Key<?>> keys =
        readers.stream()
            .filter(schema -> schema.fields().contains(field))
            .<Key<?>>map(schema -> schema.key(field))
            .toList();
    boolean agree = keys.stream().map(ConsumerKeys::typeOf).distinct().count() == 1;
    return agree && !KeyPart.holdsOpaque(keys.get(0)) ? keys.get(0) : null;
  }

  private static List<?> typeOf(Key<?> key) {
    return key.field().codec().reachable().stream()
        .map(part -> List.of(part.kind(), part.javaType()))
        .toList();
  }

  @Override
  public void reads(Schema<?> schema, @Nullable String component, @Nullable String streamId) {
    if ((component == null || component.equals(source.get_componentId()))
        && (streamId == null || streamId.equals(source.get_streamId()))
        && Routing.missing(schema, fields).isEmpty()) {
      readers.add(schema);
    }
  }

  @Override
  public void declares(TypedStream<?> stream) {}
}
