package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.serialization.DefaultKryoFactory;
import org.apache.storm.serialization.SerializationFactory;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

class ClusterKryoFactoryTest {
  private static final int MARK = 999;

  /** Named in this module's storm.yaml, as a cluster's operator would. */
  public static final class MarkingFactory extends DefaultKryoFactory {
    @Override
    public void preRegister(Kryo kryo, Map<String, Object> conf) {
      kryo.register(StringBuffer.class, MARK);
    }
  }

  @Test
  void registeringFieldTypesKeepsTheClustersFactory() {
    Config conf = new Config();
    FieldTypes.register(conf, VisitTuple.SCHEMA);

    Kryo kryo = SerializationFactory.getKryo(Utils.merge(Utils.readStormConfig(), conf));

    assertThat(kryo.getRegistration(StringBuffer.class).getId()).isEqualTo(MARK);
    assertThat(kryo.getRegistration(Visit.Status.class).getId()).isGreaterThan(MARK);
  }
}
