package dev.tuplesmith.benchmarks.shapes;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/**
 * An id and one object of a user's own class, which the sending bolt already has. Every contender
 * gets the very same objects, and the peers have all their classes registered.
 */
abstract class Payloads<P> implements Workload.WithPojo {
  /** Few enough to stay in the CPU's cache, as an object that a bolt has just made or read is. */
  private static final int OBJECTS = 64;

  private final Class<P> type;
  private final List<Class<?>> registered;
  private final List<P> payloads;

  Payloads(Class<P> type, List<Class<?>> registered, Function<Random, P> payload) {
    this.type = type;
    this.registered = registered;
    payloads = new ArrayList<>();
    Random random = new Random(1);
    for (int row = 0; row < OBJECTS; row++) {
      payloads.add(payload.apply(random));
    }
  }

  /** Uses every field. */
  abstract long sum(P payload);

  final P payload(int row) {
    return payloads.get(row % OBJECTS);
  }

  @Override
  public final Plain plain() {
    return new Plain(
        new Fields("id", "payload"),
        registered,
        i -> new Values((long) i, payload(i)),
        values -> (Long) values.get(0) + sum(type.cast(values.get(1))),
        tuple -> tuple.getLongByField("id") + sum(type.cast(tuple.getValueByField("payload"))));
  }

  final <R> Pojo<R> pojo(Class<R> row, IntFunction<R> build, ToLongFunction<R> use) {
    return new Pojo<>(row, registered, build, use);
  }
}
