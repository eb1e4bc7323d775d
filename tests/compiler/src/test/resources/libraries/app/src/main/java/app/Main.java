package app;

import dev.tuplesmith.TypedValues;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.utils.Utils;
import types.Extras;
import types.Order;
import types.Ping;
import types.Reading;
import types.Unit;

/** Prints whether each schema's value arrives equal, through Storm's own serializer. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Ping ping = Ping.newBuilder().setHost("a").addDelays(7).putLabels("zone", "b").build();
    ByteBuffer cost = ByteBuffer.wrap(new byte[] {1, 0});
    Reading reading =
        new Reading("s", Unit.WATT, List.of(1.5), Instant.ofEpochMilli(5), null, cost);
    send(ImportedTuple.values(new Imported(Order.sample(), new Extras(), ping, List.of(reading))));
    send(
        CustomerTuple.values(
            Customer.builder().name("Ada").address(new AutoValue_Address("Oslo")).build()));
    Filing.followTheCheck();
  }

  private static void send(TypedValues<?> values) {
    Map<String, Object> conf = Utils.readDefaultConfig();
    byte[] bytes = new KryoValuesSerializer(conf).serialize(values);
    Object received =
        ((TypedValues<?>) new KryoValuesDeserializer(conf).deserialize(bytes)).value();
    System.out.println(
        received.equals(values.value())
            ? received.getClass().getSimpleName() + " arrived equal"
            : values.value() + " became " + received);
  }
}
