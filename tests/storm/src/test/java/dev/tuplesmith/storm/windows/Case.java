package dev.tuplesmith.storm.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.stateful.StateDefinition;
import dev.tuplesmith.stateful.TypedPersistentWindowedBolt;
import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Batching;
import dev.tuplesmith.topology.Flow;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedTopology.BoltNode;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.windowing.Window;

/** A random typed window by event time, the values for it, and a model of what it must show. */
record Case(
    int seed,
    int tasks,
    int length,
    boolean lengthIsCount,
    int slide,
    boolean slideIsCount,
    int lag,
    boolean keyed,
    boolean persistent,
    boolean batched)
    implements Serializable {
  /** Later than every value by more than a window and its lag. */
  static final long END = 3000;

  static Case of(int seed) {
    Random random = new Random(seed * 7919L);
    boolean lengthIsCount = random.nextInt(4) == 0;
    boolean slideIsCount = lengthIsCount != (random.nextInt(8) == 0);
    int unit = 1 + random.nextInt(3);
    return new Case(
        seed,
        1 + random.nextInt(8),
        unit * (1 + random.nextInt(3)) * (lengthIsCount ? 1 : 50),
        lengthIsCount,
        unit * (slideIsCount ? 1 : 50),
        slideIsCount,
        random.nextInt(3) * 40,
        !lengthIsCount && !slideIsCount && random.nextBoolean(),
        random.nextInt(4) == 0,
        random.nextBoolean());
  }

  /** Mostly in order at each task, with many equal times and many on the end of a window. */
  List<Event> eventsOf(int task) {
    Random random = new Random(seed * 31L + task);
    List<Event> events = new ArrayList<>();
    long time = 0;
    for (int left = random.nextInt(30); left > 0; left--) {
      time += 25L * random.nextInt(3);
      long behind = random.nextInt(8) == 0 ? random.nextInt(200) : 0;
      events.add(new Event(task * 100 + left, task, Math.max(0, time - behind)));
    }
    return events;
  }

  BoltNode addTo(Flow<Event> events, Duration silence) {
    if (persistent) {
      return events.global().to("window", new Persistent(this, silence), 1);
    }
    return events.global().to("window", new InMemory(this, silence), 1);
  }

  StormTopology finish(StormTopology topology, Map<String, Object> conf) {
    return batched ? Batching.of(7, Duration.ofMillis(5)).apply(topology, conf) : topology;
  }

  private void define(WindowDefinition<Event> bolt, Duration silence) {
    Outlet<Seen> out = bolt.outlet(SeenTuple.SCHEMA.stream());
    Outlet<Event> late = bolt.outlet(EventTuple.SCHEMA.stream("late"));
    if (lengthIsCount && slideIsCount) {
      bolt.sliding(length, slide);
    } else if (lengthIsCount) {
      bolt.sliding(length, Duration.ofMillis(slide));
    } else if (slideIsCount) {
      bolt.sliding(Duration.ofMillis(length), slide);
    } else {
      bolt.sliding(Duration.ofMillis(length), Duration.ofMillis(slide));
    }
    bolt.eventTime(EventTuple.Keys.TIME, Duration.ofMillis(lag));
    bolt.ignoreTasksSilentFor(silence);
    bolt.onLate(late::emit);
    Random failures = new Random(seed);
    if (keyed) {
      bolt.onWindow(event -> event.id() % 3, (key, window) -> handle(window, out, failures));
    } else {
      bolt.onWindow(window -> handle(window, out, failures));
    }
  }

  private static void handle(Window<Event> window, Outlet<Seen> out, Random failures)
      throws IOException {
    if (failures.nextInt(8) == 0) {
      window.getIter().next();
      throw new IOException("Not this time");
    }
    out.emit(new Seen(window.getEndTimestamp(), window.get()));
  }

  /** Takes what the handlers gave out, once event time has passed all of the values. */
  void verify(List<Event> sent, Collection<Event> late, List<Seen> seen) {
    List<Event> inTime = new ArrayList<>(sent);
    inTime.removeAll(late);
    inTime.sort(Comparator.comparingLong(Event::time));
    List<Seen> windows = new ArrayList<>();
    for (int count = slide; slideIsCount && count <= inTime.size(); count += slide) {
      windows.add(last(inTime.subList(0, count), inTime.get(count - 1).time()));
    }
    for (long end = 0; !slideIsCount && end < END; end += slide) {
      long upTo = end;
      windows.add(last(inTime.stream().filter(event -> event.time() <= upTo).toList(), end));
    }
    assertThat(byEndAndKey(seen)).as("%s", this).isEqualTo(byEndAndKey(split(windows)));
  }

  private Seen last(List<Event> soFar, long end) {
    return new Seen(
        end,
        lengthIsCount
            ? soFar.subList(Math.max(0, soFar.size() - length), soFar.size())
            : soFar.stream().filter(event -> event.time() > end - length).toList());
  }

  private List<Seen> split(List<Seen> windows) {
    List<Seen> calls = new ArrayList<>();
    for (Seen window : windows) {
      window.events().stream()
          .collect(Collectors.groupingBy(event -> keyed ? event.id() % 3 : 0))
          .forEach((key, events) -> calls.add(new Seen(window.end(), events)));
    }
    return calls;
  }

  private static List<String> byEndAndKey(List<Seen> calls) {
    return calls.stream()
        .filter(call -> call.end() < END)
        .map(
            call ->
                "%4d %s"
                    .formatted(call.end(), call.events().stream().map(Event::id).sorted().toList()))
        .sorted()
        .toList();
  }

  private static final class InMemory extends TypedWindowedBolt<Event> {
    private static final long serialVersionUID = 1;
    private final Case settings;
    private final Duration silence;

    InMemory(Case settings, Duration silence) {
      super(EventTuple.SCHEMA);
      this.settings = settings;
      this.silence = silence;
    }

    @Override
    protected void define(WindowDefinition<Event> bolt) {
      settings.define(bolt, silence);
    }
  }

  private static final class Persistent extends TypedPersistentWindowedBolt<Event> {
    private static final long serialVersionUID = 1;
    private final Case settings;
    private final Duration silence;

    Persistent(Case settings, Duration silence) {
      super(EventTuple.SCHEMA);
      this.settings = settings;
      this.silence = silence;
    }

    @Override
    protected void define(WindowDefinition<Event> bolt, StateDefinition state) {
      settings.define(bolt, silence);
    }
  }
}
