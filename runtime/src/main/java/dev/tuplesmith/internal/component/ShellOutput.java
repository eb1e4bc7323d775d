package dev.tuplesmith.internal.component;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.json.JsonForm;
import dev.tuplesmith.internal.json.StructForm;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.multilang.ShellMsg;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives what a subprocess emits the schemas that its shell component declares. */
public final class ShellOutput {
  private static final Logger LOG = LoggerFactory.getLogger(ShellOutput.class);

  private final JsonForm forms = new JsonForm();
  private final String component;
  private final Map<String, Schema<?>> schemas;

  public ShellOutput(TopologyContext context) {
    component = context.getThisComponentId();
    schemas = Declared.ask(context.getRawTopology(), component).schemas();
  }

  /** Replaces the message's tuple with a typed one, if it is an emit that fits its schema. */
  public void type(ShellMsg message) {
    String stream = Objects.requireNonNullElse(message.getStream(), Utils.DEFAULT_STREAM_ID);
    Schema<?> schema = schemas.get(stream);
    if (schema == null || !"emit".equals(message.getCommand())) {
      return;
    }
    StructForm form = forms.struct(schema.codec());
    try {
      message.setTuple(typed(schema, form, message.getTuple()));
    } catch (JsonMisfit e) {
      // An exception here would end the worker.
      LOG.warn(
          "What component '{}' emitted on stream '{}' is no {}: {}",
          component,
          stream,
          schema,
          form.discreet(e).getMessage());
    }
  }

  @SuppressWarnings("unchecked") // The form is that of this schema.
  private static <T> List<Object> typed(Schema<T> schema, StructForm form, List<?> json) {
    return (List<Object>) (List<?>) schema.values((T) form.readTuple(json));
  }
}
