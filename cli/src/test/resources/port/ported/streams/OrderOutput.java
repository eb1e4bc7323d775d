package shop.streams;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

/**
 * A tuple on stream 'default' of 'bolt0'.
 */
@StreamSchema
public interface OrderOutput {
  String sku();

  int quantity();

  @Nullable String note();

  List<@Nullable String> tags();
}
