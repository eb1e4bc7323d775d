package dev.tuplesmith.storm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.KryoHook;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Page;
import dev.tuplesmith.storm.fixtures.PageTuple;
import dev.tuplesmith.storm.fixtures.Sink;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.security.serialization.BlowfishTupleSerializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

class EncryptionTest {
  private static final String SECRET = "/top-secret";
  private static final Page PAGE = Page.sample(SECRET);

  @Test
  void aTopologyWithAnEncryptingSerializerStaysEncrypted() throws Exception {
    Config conf = new Config();
    conf.put(Config.TOPOLOGY_TUPLE_SERIALIZER, BlowfishTupleSerializer.class.getName());
    conf.put("topology.tuple.serializer.blowfish.key", "0123456789abcdef");
    conf.registerDecorator(KryoHook.class);
    FieldTypes.register(conf, PageTuple.SCHEMA);
    Feed feed = Feed.typed(PageTuple.SCHEMA, List.of(PAGE));
    Sink sink = new Sink();

    try (var running = EmbeddedStorm.run(new Chain(feed).into(sink), conf)) {
      Tuple received = sink.take(1).get(0);

      assertThat(PageTuple.from(received)).isEqualTo(PAGE);
      assertThat(TypedValues.unwrap(received.getValues())).as("a frame beside the cipher").isNull();
      assertThat(feed.acked().take()).isZero();
      assertThat(onTheWire(received.getContext().getConf())).doesNotContain(SECRET);
      assertThat(onTheWire(Utils.readDefaultConfig())).contains(SECRET);
    }
  }

  private static String onTheWire(Map<String, Object> workerConf) {
    byte[] bytes = new KryoValuesSerializer(workerConf).serialize(PageTuple.values(PAGE));
    return new String(bytes, ISO_8859_1);
  }
}
