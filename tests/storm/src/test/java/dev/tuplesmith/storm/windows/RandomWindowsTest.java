package dev.tuplesmith.storm.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Mailbox;
import dev.tuplesmith.testing.TopologyHarness;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.Sink;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.Transform;
import dev.tuplesmith.topology.TypedSpout;
import dev.tuplesmith.topology.TypedTopology;
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.storm.Config;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.task.WorkerTopologyContext;
import org.junit.jupiter.api.Test;

/**
 * Feeds random typed windows from uneven tasks, and compares them with a model. For a longer
 * search, add {@code -Dwindows.count=3000}.
 */
class RandomWindowsTest {
  private static final Duration SILENCE = Duration.ofSeconds(5);

  /** Emits its values as fast as it can. */
  private static final class Backlog extends TypedSpout<Event> {
    private static final long serialVersionUID = 1;
    private final Mailbox<Event> waiting = new Mailbox<>();
    private final Mailbox<Event> acked = new Mailbox<>();

    @Override
    protected void define(SpoutDefinition<Event> spout) {
      SpoutOutlet<Event, Event> out = spout.outlet(EventTuple.SCHEMA.stream());
      spout.onNext(
          () -> {
            if (!waiting.isEmpty()) {
              Event event = waiting.take();
              if (event.id() < 0) {
                out.emit(event);
              } else {
                out.emit(event, event);
              }
            }
          });
      spout.onAck(acked::put);
    }
  }

  private static final class ToItsTask implements CustomStreamGrouping {
    private static final long serialVersionUID = 1;
    private transient List<Integer> tasks;

    @Override
    public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> ids) {
      tasks = ids;
    }

    @Override
    public List<Integer> chooseTasks(int sender, List<Object> values) {
      return List.of(tasks.get(EventTuple.SCHEMA.from(values).task()));
    }
  }

  private static final class Pass extends Transform<Event, Event> {
    private static final long serialVersionUID = 1;

    Pass() {
      super(EventTuple.SCHEMA, EventTuple.SCHEMA);
    }

    @Override
    protected void process(Event event, Outlet<Event> out) {
      out.emit(event);
    }
  }

  private static final class Gather<T> extends Sink<T> {
    private static final long serialVersionUID = 1;
    private final Mailbox<T> got = new Mailbox<>();

    Gather(Schema<T> schema) {
      super(schema);
    }

    @Override
    protected void process(T value) {
      got.put(value);
    }

    List<T> soFar() throws InterruptedException {
      List<T> all = new ArrayList<>();
      while (!got.isEmpty()) {
        all.add(got.take());
      }
      return all;
    }
  }

  private static final class Job {
    final Backlog backlog = new Backlog();
    final Gather<Seen> seen = new Gather<>(SeenTuple.SCHEMA);
    final Gather<Event> late = new Gather<>(EventTuple.SCHEMA);
    final Config conf = new Config();
    final StormTopology topology;

    Job(Case test, Duration silence, int intervalMillis) {
      conf.setMessageTimeoutSecs(3600);
      conf.put(Config.TOPOLOGY_BOLTS_WATERMARK_EVENT_INTERVAL_MS, intervalMillis);
      TypedTopology app = new TypedTopology();
      Flow<Event> events = app.spout("events", backlog, 1).output(EventTuple.SCHEMA);
      BoltNode window =
          test.addTo(events.custom(new ToItsTask()).to("feed", new Pass(), test.tasks()), silence);
      window.output(SeenTuple.SCHEMA).global().to("seen", seen, 1);
      window.output(EventTuple.SCHEMA.stream("late")).global().to("late", late, 1);
      topology = test.finish(app.build(conf), conf);
    }
  }

  /** The values of all tasks, of which some are far faster than others. */
  private static List<Event> interleaved(Case test, Random random) {
    List<Deque<Event>> feeds = new ArrayList<>();
    for (int task = 0; task < test.tasks(); task++) {
      feeds.add(new ArrayDeque<>(test.eventsOf(task)));
    }
    List<Event> all = new ArrayList<>();
    for (feeds.removeIf(Deque::isEmpty); !feeds.isEmpty(); feeds.removeIf(Deque::isEmpty)) {
      all.add(feeds.get(random.nextInt(1 + random.nextInt(feeds.size()))).remove());
    }
    return all;
  }

  @Test
  void inTheHarness() throws Exception {
    int late = 0;
    int inTime = 0;
    for (int seed = 0; seed < Integer.getInteger("windows.count", 40); seed++) {
      Case test = Case.of(seed);
      Job job = new Job(test, SILENCE, 1000);
      Random random = new Random(seed);
      List<Event> sent = interleaved(test, random);
      Set<Event> mayBeLate = new HashSet<>();
      try (TopologyHarness run =
          TopologyHarness.of(job.topology).conf(job.conf).replace("events").start()) {
        long[] latest = new long[test.tasks()];
        long[] lastSecond = new long[test.tasks()];
        boolean[] wasSilent = new boolean[test.tasks()];
        long second = 0;
        for (Event event : sent) {
          int task = event.task();
          wasSilent[task] |= second - lastSecond[task] >= SILENCE.toSeconds();
          if (wasSilent[task] || event.time() < latest[task] - test.lag()) {
            mayBeLate.add(event);
          }
          latest[task] = Math.max(latest[task], event.time());
          lastSecond[task] = second;
          run.send("events", EventTuple.SCHEMA, event);
          int pause = random.nextInt(3 * test.tasks()) > 0 ? 0 : random.nextInt(30) == 0 ? 8 : 1;
          run.advance(Duration.ofSeconds(pause));
          second += pause;
        }
        // One task alone moves event time on, once the others are silent.
        Event last = new Event(-1, 0, Case.END + test.lag());
        run.send("events", EventTuple.SCHEMA, last);
        run.advance(SILENCE.multipliedBy(2));

        List<Event> givenOut = job.late.soFar();
        assertThat(mayBeLate).as("%s", test).containsAll(givenOut);
        test.verify(sent, givenOut, job.seen.soFar());
        assertThat(run.failed()).as("%s", test).isEmpty();
        if (!test.lengthIsCount() && !test.slideIsCount()) {
          assertThat(run.pending()).as("%s", test).hasSizeLessThan(2);
        }
        late += givenOut.size();
        inTime += sent.size() - mayBeLate.size();
      }
    }
    assertThat(List.of(late, inTime)).allMatch(count -> count > 50);
  }

  @Test
  void onACluster() throws Exception {
    List<Case> byTime =
        IntStream.range(0, 200)
            .mapToObj(Case::of)
            .filter(test -> !test.lengthIsCount() && !test.slideIsCount() && test.tasks() > 2)
            .toList();
    onACluster(
        byTime.stream()
            .filter(test -> !test.batched() && !test.persistent())
            .findFirst()
            .orElseThrow(),
        true);
    onACluster(
        byTime.stream()
            .filter(test -> test.batched() && !test.persistent())
            .findFirst()
            .orElseThrow(),
        false);
    onACluster(byTime.stream().filter(Case::persistent).findFirst().orElseThrow(), false);
  }

  /** A busy machine can make any task silent for a moment, so there any value may be late. */
  private static void onACluster(Case test, boolean oneIsSilent) throws Exception {
    Job job = new Job(test, oneIsSilent ? Duration.ofMillis(200) : Duration.ofHours(1), 1);
    List<Event> sent = interleaved(test, new Random(test.seed()));
    sent.removeIf(event -> oneIsSilent && event.task() == 0);
    sent.forEach(job.backlog.waiting::put);
    // The first of these is in a last window, which shows that all before it have been given out.
    for (int task = oneIsSilent ? 1 : 0; task < test.tasks(); task++) {
      job.backlog.waiting.put(new Event(-1, task, Case.END));
      job.backlog.waiting.put(new Event(-2, task, 2 * Case.END));
    }
    try (var running = EmbeddedStorm.run(job.topology, job.conf)) {
      Set<Event> unacked = new HashSet<>(sent);
      while (!unacked.isEmpty()) {
        unacked.remove(job.backlog.acked.take());
      }
      List<Seen> seen = new ArrayList<>();
      while (seen.isEmpty() || seen.get(seen.size() - 1).end() < Case.END) {
        seen.add(job.seen.got.take());
      }
      List<Event> late = job.late.soFar();
      test.verify(sent, late, seen);
      for (Event event : oneIsSilent ? List.<Event>of() : late) {
        assertThat(sent.subList(0, sent.indexOf(event)))
            .as("%s is out of order in %s", event, test)
            .anyMatch(it -> it.task() == event.task() && it.time() > event.time() + test.lag());
      }
    }
  }
}
