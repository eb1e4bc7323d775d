package dev.tuplesmith.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.shapes.Workload;
import dev.tuplesmith.benchmarks.trips.Route;
import dev.tuplesmith.benchmarks.trips.Trip;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameWorkTest {
  @ParameterizedTest
  @EnumSource
  void everyContenderReachesTheSameSums(Shape shape) {
    long[] stock = sums(Route.STOCK_VALUES, shape);

    List<Route> routes =
        Shape.WIDE.contains(shape)
            ? List.of(Route.TYPED_VALUES, Route.STOCK_TUPLE)
            : List.of(Route.values());
    assertThat(routes).allSatisfy(route -> assertThat(sums(route, shape)).isEqualTo(stock));
  }

  @ParameterizedTest
  @EnumSource
  void noFrameIsMoreThanEightBytesLongerThanStock(Shape shape) {
    Trip stock = Route.STOCK_VALUES.trip(shape);
    Trip typed = Route.TYPED_VALUES.trip(shape);
    for (int row = 0; row < Workload.ROWS; row++) {
      stock.run(row);
      typed.run(row);
      assertThat(typed.wireBytes()).isLessThanOrEqualTo(stock.wireBytes() + 8);
    }
  }

  private static long[] sums(Route route, Shape shape) {
    return IntStream.range(0, Workload.ROWS).mapToLong(route.trip(shape)::run).toArray();
  }
}
