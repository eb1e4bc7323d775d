package manual;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.wire.InvalidValueException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import manual.Order.Item;
import manual.Order.Status;

class ManualChecks {
  private final List<Item> items = List.of(new Item("tea", 2));

  void buildsCopiesAndExtendsAValue() {
    Order order = OrderTuple.builder().id(7).status(Status.NEW).items(items).coupon("TEA").build();
    Order paid = OrderTuple.builder(order).status(Status.PAID).build();
    List<Object> values = ShipmentTuple.builder(paid).carrier("post").toValues();

    assertThat(order.status()).isEqualTo(Status.NEW);
    assertThat(values).containsExactly(7L, Status.PAID, items, null, "TEA", 3, "post");
    assertThat(OrderTuple.SCHEMA.from(values)).isEqualTo(paid);
  }

  void namesARecordsFields() {
    assertThat(ClickTuple.FIELDS).containsExactly("user_id", "partial-count", "clicked_at");
    assertThat(ClickTuple.Keys.USER_ID.name()).isEqualTo("user_id");
    assertCrosses(ClickTuple.SCHEMA, new Click("ada", 1, Instant.EPOCH));
  }

  void refusesNullAtOnceByTheFieldsName() {
    assertThatNullPointerException()
        .isThrownBy(() -> OrderTuple.builder().id(7).status(null))
        .withMessage("Order.status must not be null");
    assertThatNullPointerException()
        .isThrownBy(() -> OrderTuple.of(7, Status.NEW, null, null, Optional.empty(), 0))
        .withMessage("Order.items must not be null");
    assertThatNullPointerException()
        .isThrownBy(() -> OrderTuple.of(7, Status.NEW, items, null, null, 0))
        .withMessage("Order.coupon must not be null");
    assertThatNullPointerException()
        .isThrownBy(() -> ClickTuple.builder().userId(null))
        .withMessage("Click.user_id must not be null");
  }

  void refusesNullInsideAValueByItsPath() {
    List<Item> nameless = List.of(items.get(0), new Item(null, 1));

    assertThatThrownBy(() -> OrderTuple.builder().id(7).status(Status.NEW).items(nameless))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("Order.items[1].sku");
    assertThatThrownBy(() -> ClickTuple.values(new Click(null, 1, Instant.EPOCH)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("Click.user_id");
  }
}
