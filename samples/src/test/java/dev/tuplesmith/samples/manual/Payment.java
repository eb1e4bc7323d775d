package dev.tuplesmith.samples.manual;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

@StreamSchema
record Payment(long cents, Method method) {
  sealed interface Method {}

  record Card(String lastDigits) implements Method {}

  record Transfer(String account, List<String> references) implements Method {}
}
