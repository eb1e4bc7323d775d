package dev.tuplesmith;

import dev.tuplesmith.internal.json.JsonForm;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.storm.multilang.BoltMsg;
import org.apache.storm.multilang.JsonSerializer;
import org.apache.storm.shade.net.minidev.json.JSONAware;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.jspecify.annotations.Nullable;

/**
 * Sends typed tuples to a {@code ShellBolt} as JSON that holds all their content; name it in {@code
 * topology.multilang.serializer}. Storm's own serializer writes a record, a {@code UUID} or an
 * {@code Instant} as <code>{}</code>, and fails on a {@code byte[]} or a {@code LocalDate}. Untyped
 * tuples, and all that the subprocess sends, are left to Storm; {@code TwoWayMultilangSerializer}
 * reads the latter too.
 */
public class MultilangSerializer extends JsonSerializer {
  private static final long serialVersionUID = 1;

  private transient JsonForm forms = new JsonForm();

  /** Creates the serializer, as Storm does. */
  public MultilangSerializer() {}

  @Override
  public final void writeBoltMsg(BoltMsg message) throws IOException {
    TypedValues<?> typed = TypedValues.unwrap(message.getTuple());
    if (typed != null) {
      Map<String, @Nullable Object> fields =
          forms.struct(typed.schema().codec()).object(typed.value());
      message.setTuple(fields.values().stream().<Object>map(Escaped::new).toList());
    }
    super.writeBoltMsg(message);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    forms = new JsonForm();
  }

  /** Storm encodes its text as UTF-8, which would turn half of a surrogate pair into a "?". */
  private record Escaped(@Nullable Object json) implements JSONAware {
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    @Override
    public String toJSONString() {
      return LONE_SURROGATE
          .matcher(JSONValue.toJSONString(json))
          .replaceAll(half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
    }
  }
}
