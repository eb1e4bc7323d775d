package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.Optional;

@StreamSchema
interface Customer {
  @StreamField("customer-id")
  long id();

  Optional<String> email();

  @Default
  default String country() {
    return "unknown";
  }
}
