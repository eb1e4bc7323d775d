package dev.tuplesmith.topology;

import dev.tuplesmith.MultilangSerializer;
import dev.tuplesmith.internal.component.ShellOutput;
import java.io.IOException;
import java.util.Map;
import org.apache.storm.multilang.NoOutputException;
import org.apache.storm.multilang.ShellMsg;
import org.apache.storm.task.TopologyContext;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MultilangSerializer} that also reads what the subprocess emits; name it in {@code
 * topology.multilang.serializer}. A tuple on a stream that the shell component declares with a
 * schema becomes a typed tuple of that schema. One that does not fit is logged with the cause, and
 * goes on as Storm parsed it.
 */
public final class TwoWayMultilangSerializer extends MultilangSerializer {
  private static final long serialVersionUID = 1;

  private transient @Nullable ShellOutput output;

  /** Creates the serializer, as Storm does. */
  public TwoWayMultilangSerializer() {}

  @Override
  public Number connect(Map<String, Object> conf, TopologyContext context)
      throws IOException, NoOutputException {
    output = new ShellOutput(context);
    return super.connect(conf, context);
  }

  @Override
  public ShellMsg readShellMsg() throws IOException, NoOutputException {
    ShellMsg message = super.readShellMsg();
    if (output != null) {
      output.type(message);
    }
    return message;
  }
}
