package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.BigDecimalSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.BitSetSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.UUIDSerializer;
import dev.tuplesmith.fixtures.Order;
import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Parcel;
import dev.tuplesmith.fixtures.ParcelTuple;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.frame.repacked.FieldValueSerializer;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.serialization.SerializationFactory;
import org.junit.jupiter.api.Test;

/** What registering field types does to the rest of a topology's Kryo. */
class FieldTypesConfigTest {
  public static final class OwnDecorator implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.register(UUID.class, new UUIDSerializer());
      kryo.register(BitSet.class, new BitSetSerializer());
    }
  }

  public static final class OwnFactory extends DefaultKryoFactory {
    @Override
    public void postDecorate(Kryo kryo, Map<String, Object> conf) {
      kryo.register(BigDecimal.class, new BigDecimalSerializer());
    }
  }

  private final Config conf = new Config();

  private static Kryo kryo(Map<String, Object> settings) {
    return SerializationFactory.getKryo(StormWire.conf(settings));
  }

  private static List<String> registrations(Kryo kryo) {
    return IntStream.range(0, kryo.getNextRegistrationId())
        .mapToObj(kryo::getRegistration)
        .map(each -> each + " " + each.getSerializer().getClass())
        .toList();
  }

  @Test
  void leavesEveryOtherSerializerAndIdAlone() {
    conf.registerSerialization(Order.Status.class);
    conf.registerSerialization(StringBuilder.class);
    conf.registerDecorator(OwnDecorator.class);
    conf.setKryoFactory(OwnFactory.class);
    List<String> before = registrations(kryo(conf));

    FieldTypes.register(conf, OrderTuple.SCHEMA);
    FieldTypes.register(conf, ParcelTuple.SCHEMA);

    Kryo after = kryo(conf);
    assertThat(registrations(after)).isEqualTo(before);
    assertThat(after.getSerializer(UUID.class)).isInstanceOf(UUIDSerializer.class);
    assertThat(after.getSerializer(BigDecimal.class)).isInstanceOf(BigDecimalSerializer.class);
    assertThat(after.getSerializer(Instant.class)).isInstanceOf(FieldValueSerializer.class);
  }

  @Test
  void yieldsToRegistrationsMadeAfterTheCall() {
    FieldTypes.register(conf, ParcelTuple.SCHEMA);
    conf.registerSerialization(UUID.class, UUIDSerializer.class);

    assertThat(kryo(conf).getSerializer(UUID.class)).isInstanceOf(UUIDSerializer.class);
  }

  @Test
  void doesNotDependOnTheOrderOfCalls() {
    FieldTypes.register(conf, ParcelTuple.SCHEMA);
    FieldTypes.register(conf, OrderTuple.SCHEMA, ParcelTuple.SCHEMA);
    Config other = new Config();
    FieldTypes.register(other, OrderTuple.SCHEMA, ParcelTuple.SCHEMA);

    assertThat(conf).isEqualTo(other);
  }

  @Test
  void takesAnIdFromTheClassNameUnlessItIsTaken() {
    int id = 16384 + Math.floorMod("java.time.Instant".hashCode(), 268_402_688);
    FieldTypes.register(conf, OrderTuple.SCHEMA);
    assertThat(kryo(conf).getRegistration(Instant.class).getId()).isEqualTo(id);

    Kryo crowded = new Kryo();
    crowded.register(BitSet.class, id);
    new FieldTypes.KryoFactory().postDecorate(crowded, conf);

    assertThat(crowded.getRegistration(id).getType()).isEqualTo(BitSet.class);
    assertThat(crowded.getRegistration(Instant.class).getId()).isEqualTo(id + 1);
  }

  @Test
  void canBeSetFromYaml() {
    conf.put("topology.kryo.factory", "dev.tuplesmith.FieldTypes$KryoFactory");
    conf.put("tuplesmith.kryo.schemas", List.of("dev.tuplesmith.fixtures.Parcel"));
    assertThat(kryo(conf).getRegistration(Parcel.Tube.class).getId()).isPositive();

    conf.put("tuplesmith.kryo.schemas", List.of("com.example.Missing"));
    assertThatThrownBy(() -> kryo(conf)).hasMessageContaining("com.example.Missing");

    conf.put("tuplesmith.kryo.schemas", "dev.tuplesmith.fixtures.Parcel");
    assertThatThrownBy(() -> kryo(conf)).hasMessageContaining("must be a list of schema names");
  }
}
