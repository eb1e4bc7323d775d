package dev.tuplesmith.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.shapes.Workload;
import dev.tuplesmith.benchmarks.trips.Route;
import dev.tuplesmith.benchmarks.trips.Trip;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameWorkTest {
  @ParameterizedTest
  @EnumSource
  void everyContenderReachesTheSameSums(Shape shape) {
    long[] stock = sums(Route.STOCK_VALUES, shape);

    assertThat(
            Comparison.ALL.stream()
                .filter(comparison -> comparison.shapes().contains(shape))
                .flatMap(comparison -> Stream.of(comparison.peer(), comparison.ours()))
                .distinct())
        .isNotEmpty()
        .allSatisfy(route -> assertThat(sums(route, shape)).isEqualTo(stock));
  }

  /** Of the others, one has its own bound, and the rest take a byte for each optional value. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {
        "NON_LATIN",
        "METADATA",
        "JSON",
        "BEAN",
        "SUBCLASS",
        "JSON_MAP",
        "OPTIONAL_300",
        "OPTIONAL_500",
        "RELAY_300"
      })
  void noFrameIsMoreThanEightBytesLongerThanStock(Shape shape) {
    Trip stock = Route.STOCK_VALUES.trip(shape);
    Trip typed = Route.TYPED_VALUES.trip(shape);
    for (int row = 0; row < Workload.ROWS; row++) {
      stock.run(row);
      typed.run(row);
      assertThat(typed.wireBytes()).isLessThanOrEqualTo(stock.wireBytes() + 8);
    }
  }

  @Test
  void nonLatinTextIsNoLongerThanInFory() {
    Trip fory = Route.FORY_CODEC.trip(Shape.NON_LATIN);
    Trip typed = Route.TYPED_VALUES.trip(Shape.NON_LATIN);
    for (int row = 0; row < Workload.ROWS; row++) {
      fory.run(row);
      typed.run(row);
      assertThat(typed.wireBytes()).isLessThanOrEqualTo(fory.wireBytes());
    }
  }

  private static long[] sums(Route route, Shape shape) {
    return IntStream.range(0, Workload.ROWS).mapToLong(route.trip(shape)::run).toArray();
  }
}
