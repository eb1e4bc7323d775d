package types;

import dev.tuplesmith.annotations.StreamSchema;

class Sealed {
  sealed interface Expression {}

  sealed interface Operation extends Expression {}

  record Sum(Expression left, Expression right) implements Operation {}

  record Literal(long value) implements Expression {}

  enum Constant implements Expression {
    PI,
    E {}
  }

  @StreamSchema
  non-sealed interface Variable extends Expression {
    String name();
  }

  static class Legacy {
    record Literal(String text) implements Expression {}
  }

  sealed interface Result<T> {}

  record Ok<V>(V value) implements Result<V> {}

  record Failed<V>(String reason) implements Result<V> {}

  record Estimate<N extends Number>(N value) implements Result<N> {}

  @StreamSchema
  record Formula(Expression body, Result<Double> result, Result<String> label) {}
}
