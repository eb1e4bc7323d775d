package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.NullUnmarked;

/** A bean of 15 private fields, one of them a list of four beans. */
@NullUnmarked // As users' classes are, so each field may be null.
final class Flows extends Payloads<Flows.Flow> {
  private static final int HOPS = 4;

  public enum State {
    UP,
    DEGRADED,
    DOWN
  }

  public static class Hop {
    private String device;
    private int port;
    private long latency;
  }

  public static class Flow {
    private String name;
    private String source;
    private String target;
    private String description;
    private int sourcePort;
    private int targetPort;
    private int vlan;
    private long bandwidth;
    private long cookie;
    private Long maxLatency;
    private Integer priority;
    private double cost;
    private boolean pinned;
    private State state;
    private List<Hop> path;
  }

  @StreamSchema
  interface Update {
    long id();

    Flow payload();
  }

  public static final class Row {
    public long id;
    public Flow payload;

    Row(long id, Flow payload) {
      this.id = id;
      this.payload = payload;
    }
  }

  Flows() {
    super(Flow.class, List.of(Flow.class, Hop.class, State.class), Flows::random);
  }

  private static Flow random(Random random) {
    Flow flow = new Flow();
    flow.name = Rows.letters(random, 'a', 26, 12);
    flow.source = Rows.letters(random, 'a', 6, 16);
    flow.target = Rows.letters(random, 'a', 6, 16);
    flow.description = Rows.letters(random, 'a', 26, random.nextInt(5, 40));
    flow.sourcePort = random.nextInt(64);
    flow.targetPort = random.nextInt(64);
    flow.vlan = random.nextInt(4096);
    flow.bandwidth = random.nextLong(10_000_000);
    flow.cookie = random.nextLong();
    flow.maxLatency = random.nextLong(1000);
    flow.priority = random.nextBoolean() ? null : random.nextInt(10);
    flow.cost = random.nextDouble(1000);
    flow.pinned = random.nextBoolean();
    flow.state = State.values()[random.nextInt(3)];
    flow.path = new ArrayList<>();
    for (int i = 0; i < HOPS; i++) {
      Hop hop = new Hop();
      hop.device = Rows.letters(random, 'a', 6, 16);
      hop.port = random.nextInt(64);
      hop.latency = random.nextLong(1_000_000);
      flow.path.add(hop);
    }
    return flow;
  }

  @Override
  long sum(Flow flow) {
    long sum = flow.bandwidth + flow.cookie + flow.maxLatency + (long) flow.cost;
    sum += flow.name.length() + flow.source.length() + flow.target.length();
    sum += flow.description.length() + flow.sourcePort + flow.targetPort + flow.vlan;
    sum += (flow.priority == null ? 0 : flow.priority) + (flow.pinned ? 1 : 0);
    sum += flow.state == State.UP ? 1 : 0;
    for (Hop hop : flow.path) {
      sum += hop.device.length() + hop.port + hop.latency;
    }
    return sum;
  }

  @Override
  public Typed<Update> typed() {
    return new Typed<>(
        Flows_UpdateTuple.SCHEMA,
        Flows_UpdateTuple.Serializer::new,
        i -> Flows_UpdateTuple.of(i, payload(i)),
        value -> value.id() + sum(value.payload()));
  }

  @Override
  public Pojo<Row> pojo() {
    return pojo(Row.class, i -> new Row(i, payload(i)), row -> row.id + sum(row.payload));
  }
}
