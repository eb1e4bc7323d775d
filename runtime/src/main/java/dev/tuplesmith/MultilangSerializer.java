package dev.tuplesmith;

import dev.tuplesmith.internal.json.JsonForm;
import java.io.IOException;
import java.util.ArrayList;
import org.apache.storm.multilang.BoltMsg;
import org.apache.storm.multilang.JsonSerializer;

/**
 * Sends typed tuples to a {@code ShellBolt} as JSON that holds all their content; name it in {@code
 * topology.multilang.serializer}. Storm's own serializer writes a record, a {@code UUID} or an
 * {@code Instant} as <code>{}</code>, and fails on a {@code byte[]} or a {@code LocalDate}. Untyped
 * tuples, and all that the subprocess sends, are left to Storm.
 */
public final class MultilangSerializer extends JsonSerializer {
  private static final long serialVersionUID = 1;

  /** Creates the serializer, as Storm does. */
  public MultilangSerializer() {}

  @Override
  public void writeBoltMsg(BoltMsg message) throws IOException {
    TypedValues<?> typed = TypedValues.unwrap(message.getTuple());
    if (typed != null) {
      message.setTuple(
          new ArrayList<>(JsonForm.object(typed.schema().codec(), typed.value()).values()));
    }
    super.writeBoltMsg(message);
  }
}
