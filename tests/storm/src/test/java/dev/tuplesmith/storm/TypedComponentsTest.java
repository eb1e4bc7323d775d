package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Visit;
import dev.tuplesmith.storm.fixtures.Visit.Status;
import dev.tuplesmith.storm.fixtures.VisitTuple;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Groupings;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedBolt;
import dev.tuplesmith.topology.TypedSpout;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import org.apache.storm.topology.FailedException;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class TypedComponentsTest {
  private static final TypedStream<Visit> VISITS = VisitTuple.SCHEMA.stream();
  private static final TypedStream<Visit> PICKED = VisitTuple.SCHEMA.stream("picked").direct();

  /** It has the field names of a visit, so only a source's declaration tells the two apart. */
  @StreamSchema
  record Retry(String url, Status status, long bytes) {}

  static final class Seeds extends TypedSpout<String> {
    private static final long serialVersionUID = 1;

    final Mailbox<String> done = new Mailbox<>();

    @Override
    protected void define(SpoutDefinition<String> spout) {
      SpoutOutlet<Visit, String> visits = spout.outlet(VisitTuple.SCHEMA.stream());
      Deque<String> waiting = new ArrayDeque<>(List.of("/home", "/about"));
      spout.onNext(
          () -> {
            String url = waiting.poll();
            if (url != null) {
              visits.emit(new Visit(url, Status.FETCHED, 1), url);
            }
          });
      spout.onFail(waiting::add);
      spout.onAck(done::put);
    }
  }

  /** Holds its inputs until a tick, then passes them on and acks them from another thread. */
  static final class Batcher extends TypedBolt {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Visit> out = bolt.outlet(VISITS);
      Deque<Runnable> held = new ArrayDeque<>();
      bolt.onManual(
          VisitTuple.SCHEMA,
          (visit, tuple) ->
              held.add(
                  () -> {
                    out.emitAnchored(tuple, visit);
                    bolt.collector().ack(tuple);
                  }));
      bolt.onTick(
          Duration.ofSeconds(1),
          () -> {
            held.forEach(ForkJoinPool.commonPool()::execute);
            held.clear();
          });
    }
  }

  /** Fails each URL once. Only a key that keeps to one task is then passed on at its second try. */
  static final class Stubborn extends TypedBolt {
    private static final long serialVersionUID = 1;

    final Mailbox<String> refused = new Mailbox<>();

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Visit> out = bolt.outlet(VISITS);
      Set<String> seen = new HashSet<>();
      bolt.on(TypedComponentsTest_RetryTuple.SCHEMA, retry -> refused.put("wrong handler"));
      bolt.on(
          VisitTuple.SCHEMA,
          visit -> {
            if (seen.add(visit.url())) {
              refused.put(visit.url());
              throw new FailedException();
            }
            out.emit(visit);
          });
    }
  }

  @Test
  void aFailureReplaysThroughABoltThatHoldsTuplesUntilItsTick() throws Exception {
    Seeds seeds = new Seeds();
    Stubborn indexer = new Stubborn();
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("seeds", seeds);
    builder.setBolt("fetch", new Batcher()).shuffleGrouping("seeds");
    builder
        .setBolt("index", indexer, 3)
        .customGrouping("fetch", Groupings.byKey(VisitTuple.Keys.STATUS));
    builder.setBolt("sink", sink).shuffleGrouping("index");

    try (var running = EmbeddedStorm.run(builder.createTopology())) {
      List<Tuple> received = sink.take(2);

      assertThat(indexer.refused.take(2)).containsExactlyInAnyOrder("/home", "/about");
      assertThat(seeds.done.take(2)).containsExactlyInAnyOrder("/home", "/about");
      assertThat(received).map(VisitTuple::from).map(Visit::url).containsOnly("/home", "/about");
      assertThat(received).map(Tuple::getSourceTask).containsOnly(received.get(0).getSourceTask());
    }
  }

  /** Sends one visit to each task of the relay, with that task's id as its size. */
  static final class Dealer extends TypedSpout<Void> {
    private static final long serialVersionUID = 1;

    @Override
    protected void define(SpoutDefinition<Void> spout) {
      SpoutOutlet<Visit, Void> out = spout.outlet(PICKED);
      List<Integer> tasks = new ArrayList<>();
      spout.onOpen((conf, context) -> tasks.addAll(context.getComponentTasks("relay")));
      spout.onNext(
          () -> {
            tasks.forEach(task -> out.toTask(task).emit(new Visit("/", Status.FETCHED, task)));
            tasks.clear();
          });
    }
  }

  static final class Relay extends TypedBolt {
    private static final long serialVersionUID = 1;

    private int sinkTask;

    @Override
    protected void define(BoltDefinition bolt) {
      Outlet<Visit> out = bolt.outlet(PICKED);
      bolt.onPrepare((conf, context) -> sinkTask = context.getComponentTasks("sink").get(0));
      bolt.on(VisitTuple.SCHEMA, visit -> out.toTask(sinkTask).emit(visit));
    }
  }

  @Test
  void directStreamsReachTheChosenTasksAndAMismatchOnlyFailsItsTuple() throws Exception {
    Feed feed =
        Feed.untyped(
            VisitTuple.FIELDS,
            List.of(new Values("/bad", "LOST", 1), new Values("/good", "REDIRECTED", 2)));
    Sink sink = new Sink();
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("dealer", new Dealer());
    builder.setSpout("feed", feed);
    builder
        .setBolt("relay", new Relay(), 2)
        .directGrouping("dealer", PICKED.id())
        .customGrouping("feed", Groupings.byKey("status"));
    builder.setBolt("sink", sink).directGrouping("relay", PICKED.id());

    try (var running = EmbeddedStorm.run(builder.createTopology())) {
      List<Tuple> received = sink.take(3);

      assertThat(received).map(VisitTuple::from).contains(new Visit("/good", Status.REDIRECTED, 2));
      assertThat(received)
          .filteredOn(tuple -> VisitTuple.from(tuple).url().equals("/"))
          .hasSize(2)
          .allMatch(tuple -> VisitTuple.from(tuple).bytes() == tuple.getSourceTask());
      assertThat(feed.failed().take()).isZero();
      assertThat(feed.acked().take()).isOne();
    }
  }
}
