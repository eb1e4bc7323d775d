package app;

import dev.tuplesmith.annotations.StreamSchema;
import lombok.Builder;
import lombok.Value;

@StreamSchema
@Value
@Builder
class Customer {
  String name;
  Address address;
}
