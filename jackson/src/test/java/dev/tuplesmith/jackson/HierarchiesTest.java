package dev.tuplesmith.jackson;

import static dev.tuplesmith.jackson.Json.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

/** A field that holds more than it declares. */
@NullUnmarked
@SuppressWarnings("UnusedVariable")
class HierarchiesTest {
  /** It has no properties. */
  static class Payment {
    private long cents = 5;
  }

  static final class Card extends Payment {
    private Instant expiry = Instant.EPOCH;
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes(@JsonSubTypes.Type(value = Post.class, name = "post"))
  interface Delivery {}

  record Post(Instant due) implements Delivery {}

  @StreamSchema
  @Subtypes({Card.class, Post.class})
  record Sale(Payment payment, Delivery delivery, Object extra) {}

  @Test
  void aListedSubtypeIsWrittenWholeAndReadAsJacksonKnowsIt() throws IOException {
    String epoch = "'1970-01-01T00:00:00Z'";
    String json = "{'payment':%s,'delivery':{'kind':'post','due':" + epoch + "},'extra':%s}";
    String card = "{'cents':5,'expiry':" + epoch + "}";

    assertThat(PLAIN.write(new Sale(new Card(), new Post(Instant.EPOCH), new Card())))
        .isEqualTo(json.formatted(card, card));
    Sale read = PLAIN.read(json.formatted("{'cents':7}", "{'a':1}"), Sale.class);
    assertThat(read.payment().cents).isEqualTo(7);
    assertThat(read.delivery()).isEqualTo(new Post(Instant.EPOCH));
    assertThat(PLAIN.write(read)).isEqualTo(json.formatted("{'cents':7}", "{'a':1}"));
    assertThatThrownBy(() -> PLAIN.read(json.formatted(card, 1), Sale.class))
        .isInstanceOf(UnrecognizedPropertyException.class);
  }

  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
  interface Parcel {
    int netWeight();
  }

  @StreamSchema
  interface Insured extends Parcel {
    Instant validUntil();
  }

  @StreamSchema
  record Van(List<Parcel> parcels) {}

  @Test
  void aChildSchemaIsWrittenWholeAndItsFieldsAreNotDroppedInSilence() throws IOException {
    Van van =
        new Van(
            List.of(
                HierarchiesTest_ParcelTuple.of(1),
                HierarchiesTest_InsuredTuple.of(2, Instant.EPOCH)));

    assertThat(PLAIN.write(van))
        .isEqualTo(
            "{'parcels':[{'net_weight':1},{'net_weight':2,'validUntil':'1970-01-01T00:00:00Z'}]}");
    assertThatThrownBy(() -> PLAIN.read(PLAIN.write(van), Van.class))
        .isInstanceOf(UnrecognizedPropertyException.class);
  }

  @StreamSchema
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Visitor.class, name = "visitor"),
    @JsonSubTypes.Type(value = Member.class, name = "member")
  })
  interface Visitor {
    String name();
  }

  @StreamSchema
  interface Member extends Visitor {
    @Sensitive
    int pin();
  }

  @StreamSchema
  record Door(List<Visitor> seen) {}

  @Test
  void aChildSchemaComesBackIfItsParentHasTypeIds() throws IOException {
    Visitor member = HierarchiesTest_MemberTuple.of("b", 7);
    String json = "{'type':'member','name':'b','pin':7}";

    PLAIN.assertBothWays(Visitor.class, member, json);
    PLAIN.assertBothWays(
        Door.class,
        new Door(List.of(HierarchiesTest_VisitorTuple.of("a"), member)),
        "{'seen':[{'type':'visitor','name':'a'}," + json + "]}");
    assertThatThrownBy(
            () -> PLAIN.read("{'seen':[" + json.replace("7", "'hunter2'") + "]}", Door.class))
        .hasMessageContaining("pin")
        .hasMessageNotContaining("hunter2");
  }
}
