package dev.tuplesmith.storm.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.json.JSONObject;
import org.junit.jupiter.api.Test;

/** Fields that declare a JSON library's own classes, with nothing registered. */
class JsonTreesTest {
  @StreamSchema
  record Trees(
      JsonNode node,
      ObjectNode object,
      JsonElement element,
      JsonObject members,
      JSONObject org,
      Map<String, Object> map) {}

  @Test
  void arriveAsTheyWere() {
    Tables tables = new Tables(1);
    ObjectNode rare =
        JsonNodeFactory.instance
            .objectNode()
            .put("short", (short) 1)
            .put("float", 1.5f)
            .put("bytes", new byte[] {1})
            .put("decimal", new BigDecimal("1.50"))
            .put("big", BigInteger.TEN)
            .putPOJO("pojo", new UUID(1, 2));
    rare.set("missing", MissingNode.getInstance());
    Map<String, Object> nested =
        Map.of("gson", new Gson().fromJson("{\"a\":{\"b\":[1]}}", Map.class));
    Trees sent =
        new Trees(
            rare,
            (ObjectNode) tables.jackson(),
            (JsonElement) tables.gson(),
            (JsonObject) tables.gson(),
            new JSONObject("{\"a\":[null,{\"b\":1.5}]}"),
            nested);
    CollectionsAgainstStormTest.Workers workers =
        CollectionsAgainstStormTest.Workers.of(conf -> {});
    Schema<Trees> schema = JsonTreesTest_TreesTuple.SCHEMA;

    List<Object> received =
        workers.receiver().deserialize(workers.sender().serialize(schema.values(sent)));

    for (Trees read : List.of(schema.from(received), schema.copy(sent))) {
      assertThat(List.of(read.node(), read.object(), read.element(), read.members(), read.map()))
          .isEqualTo(List.of(sent.node(), sent.object(), sent.element(), sent.members(), nested));
      assertThat(read.org().similar(sent.org())).isTrue();
      assertThat(read.map().get("gson")).hasSameClassAs(nested.get("gson"));
    }
  }
}
