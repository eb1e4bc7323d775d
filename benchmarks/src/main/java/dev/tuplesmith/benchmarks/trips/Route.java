package dev.tuplesmith.benchmarks.trips;

import dev.tuplesmith.benchmarks.shapes.Shape;
import dev.tuplesmith.benchmarks.shapes.Workload;

/** Each contender on each way that a tuple travels. */
public enum Route {
  STOCK_VALUES,
  POJO_VALUES,
  HOOKED_VALUES,
  TYPED_VALUES,
  STOCK_TUPLE,
  TYPED_TUPLE,
  STOCK_LOCAL,
  TYPED_LOCAL,
  FORY_CODEC,
  PROTOBUF_CODEC,
  TYPED_CODEC,
  RECORD_JSON,
  TYPED_JSON;

  /** Whether this library's jar is on the class path. */
  public boolean hasLibrary() {
    return this == HOOKED_VALUES || name().startsWith("TYPED");
  }

  public Trip trip(Shape shape) {
    Trip[] trips = shape.workloads().stream().map(this::trip).toArray(Trip[]::new);
    return trips.length == 1 ? trips[0] : Trip.inTurn(trips);
  }

  private Trip trip(Workload workload) {
    return switch (this) {
      case STOCK_VALUES, HOOKED_VALUES -> ValuesTrip.of(workload.plain());
      case POJO_VALUES -> ValuesTrip.of(((Workload.WithPojo) workload).pojo());
      case TYPED_VALUES -> ValuesTrip.of(workload.typed());
      case STOCK_TUPLE, STOCK_LOCAL -> TupleTrip.of(workload.plain(), this == STOCK_TUPLE);
      case TYPED_TUPLE, TYPED_LOCAL -> TupleTrip.of(workload.typed(), this == TYPED_TUPLE);
      case FORY_CODEC -> CodecTrips.fory(((Workload.WithPojo) workload).pojo());
      case PROTOBUF_CODEC -> CodecTrips.protobuf(((Workload.WithProtobuf) workload).protobuf());
      case RECORD_JSON -> JsonTrips.plain(((Workload.WithRecord) workload).plainRecord());
      case TYPED_JSON -> JsonTrips.typed(workload.typed());
      case TYPED_CODEC -> CodecTrips.typed(workload.typed());
    };
  }
}
