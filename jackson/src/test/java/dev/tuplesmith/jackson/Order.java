package dev.tuplesmith.jackson;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
interface Order {
  enum Status {
    NEW,
    PAID
  }

  record Item(String sku, int quantity) {}

  @StreamField(aliases = "number")
  long orderId();

  Status status();

  List<Item> items();

  @Nullable String note();

  Optional<String> coupon();

  @Default
  default int retries() {
    return 3;
  }
}
