package manual;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An order, as the shop takes it. */
@StreamSchema
public interface Order {
  enum Status {
    NEW,
    PAID
  }

  record Item(String sku, int quantity) {}

  long id();

  Status status();

  /** What was bought, in the order of the basket. */
  List<Item> items();

  @Nullable String note();

  Optional<String> coupon();

  @Default
  default int retries() {
    return 3;
  }

  default boolean isEmpty() {
    return items().isEmpty();
  }
}
