package app;

import dev.tuplesmith.TypedValues;
import events.WordTuple;
import java.util.List;
import java.util.Map;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.utils.Utils;

/** Prints what arrives of each schema, through Storm's own serializer. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    send(WordTuple.builder().word("tea").toValues());
    send(WordCountTuple.builder().word("tea").count(2).toValues());
    send(DrawingTuple.builder().shape(new Circle(1)).toValues());
  }

  private static void send(List<Object> values) {
    Map<String, Object> conf = Utils.readDefaultConfig();
    byte[] bytes = new KryoValuesSerializer(conf).serialize(values);
    List<Object> received = new KryoValuesDeserializer(conf).deserialize(bytes);
    System.out.println(((TypedValues<?>) received).value());
  }
}
