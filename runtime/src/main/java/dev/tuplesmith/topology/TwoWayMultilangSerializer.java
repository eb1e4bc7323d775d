package dev.tuplesmith.topology;

import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.Declared;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.multilang.NoOutputException;
import org.apache.storm.multilang.ShellMsg;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A {@link MultilangSerializer} that also reads what the subprocess emits; name it in {@code
 * topology.multilang.serializer}. A tuple on a stream that the shell component declares with a
 * schema becomes a typed tuple of that schema. One that does not fit is logged with the cause, and
 * goes on as Storm parsed it.
 */
public final class TwoWayMultilangSerializer extends MultilangSerializer {
  private static final long serialVersionUID = 1;
  private static final Logger LOG = LoggerFactory.getLogger(TwoWayMultilangSerializer.class);
  private static final String EMIT = "emit";

  private transient @Nullable Output output;

  private record Output(String component, Map<String, Schema<?>> schemas, JsonForm forms) {}

  /** Creates the serializer, as Storm does. */
  public TwoWayMultilangSerializer() {}

  @Override
  public Number connect(Map<String, Object> conf, TopologyContext context)
      throws IOException, NoOutputException {
    String component = context.getThisComponentId();
    Declared declared = Declared.ask(context.getRawTopology(), component);
    output = new Output(component, declared.schemas(), new JsonForm());
    return super.connect(conf, context);
  }

  @Override
  public ShellMsg readShellMsg() throws IOException, NoOutputException {
    ShellMsg message = super.readShellMsg();
    String stream = Objects.requireNonNullElse(message.getStream(), Utils.DEFAULT_STREAM_ID);
    Output known = output;
    Schema<?> schema = known == null ? null : known.schemas().get(stream);
    if (known != null && schema != null && EMIT.equals(message.getCommand())) {
      try {
        message.setTuple(typed(schema, known.forms().struct(schema.codec()), message.getTuple()));
      } catch (JsonMisfit e) {
        // An exception here would end the worker.
        LOG.warn(
            "What component '{}' emitted on stream '{}' is no {}: {}",
            known.component(),
            stream,
            schema,
            known.forms().struct(schema.codec()).discreet(e).getMessage());
      }
    }
    return message;
  }

  @SuppressWarnings("unchecked") // The form is that of this schema.
  private static <T> List<Object> typed(Schema<T> schema, StructForm form, List<?> json) {
    return (List<Object>) (List<?>) schema.values((T) form.readTuple(json));
  }
}
