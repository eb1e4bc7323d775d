package dev.tuplesmith.benchmarks;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.trips.Route;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** Two routes whose times are set against each other. */
record Comparison(String name, Route peer, Route ours, List<Shape> shapes) {
  private static final List<Shape> EVERY_SHAPE =
      Stream.of(Shape.values()).filter(shape -> !Shape.WIDE.contains(shape)).toList();
  private static final List<Shape> PROTOBUF_SHAPES =
      List.copyOf(EnumSet.range(Shape.WORD, Shape.BLOB));
  private static final List<Shape> SMALL_SHAPES =
      List.of(Shape.WORD, Shape.AD, Shape.TICK, Shape.ORDER, Shape.MIXED);

  static final List<Comparison> ALL =
      List.of(
          new Comparison("values, stock", Route.STOCK_VALUES, Route.TYPED_VALUES, EVERY_SHAPE),
          new Comparison("values, stock", Route.STOCK_VALUES, Route.TYPED_VALUES, Shape.WIDE),
          new Comparison("values, POJO", Route.POJO_VALUES, Route.TYPED_VALUES, SMALL_SHAPES),
          new Comparison("whole tuple", Route.STOCK_TUPLE, Route.TYPED_TUPLE, SMALL_SHAPES),
          new Comparison("codec, Fory", Route.FORY_CODEC, Route.TYPED_CODEC, EVERY_SHAPE),
          new Comparison(
              "codec, protobuf", Route.PROTOBUF_CODEC, Route.TYPED_CODEC, PROTOBUF_SHAPES),
          new Comparison("JSON, Jackson", Route.RECORD_JSON, Route.TYPED_JSON, List.of(Shape.AD)),
          new Comparison("one worker", Route.STOCK_LOCAL, Route.TYPED_LOCAL, SMALL_SHAPES),
          new Comparison("untyped, hooked", Route.STOCK_VALUES, Route.HOOKED_VALUES, SMALL_SHAPES));
}
