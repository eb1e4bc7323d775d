package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.graph.GivenSchema;
import dev.tuplesmith.internal.survey.files.Evidence;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.survey.Survey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.hooks.IWorkerHook;
import org.apache.storm.state.State;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.IBasicBolt;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.topology.IRichSpout;
import org.apache.storm.topology.IStatefulBolt;
import org.apache.storm.topology.IStatefulWindowedBolt;
import org.apache.storm.topology.IWindowedBolt;
import org.apache.storm.topology.SpoutDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Wires a topology so that javac checks it, and each name is written once. It is a thin front on
 * Storm's {@link TopologyBuilder}, and gives what the same calls on that would.
 *
 * <pre>{@code
 * TypedTopology app = new TypedTopology();
 * Flow<Line> lines = app.spout("lines", new LineSpout(), 1).output(LineTuple.SCHEMA.stream());
 * Flow<Word> words = lines.shuffled().to("split", new Split(), 2);
 * words.byKey(WordTuple.Keys.WORD).to("count", new Count(), 4);
 * StormTopology topology = app.build(conf);
 * }</pre>
 *
 * <p>Wherever it takes a parallelism, that is Storm's hint: the number of executors.
 */
public final class TypedTopology {
  private final TopologyBuilder builder = new TopologyBuilder();
  private final List<GivenSchema> given = new ArrayList<>();
  private @Nullable StormTopology built;

  /** Starts an empty topology. */
  public TypedTopology() {}

  /** Adds any spout. */
  public SpoutNode spout(String id, IRichSpout spout, int parallelism) {
    return new SpoutNode(this, id, open().setSpout(id, spout, parallelism));
  }

  /** Adds any bolt, whose inputs {@link #build} checks. */
  public BoltNode bolt(String id, IRichBolt bolt, int parallelism) {
    return new BoltNode(this, id, open().setBolt(id, bolt, parallelism));
  }

  /** Adds a basic bolt. */
  public BoltNode bolt(String id, IBasicBolt bolt, int parallelism) {
    return new BoltNode(this, id, open().setBolt(id, bolt, parallelism));
  }

  /** Adds a windowed bolt. */
  public BoltNode bolt(String id, IWindowedBolt bolt, int parallelism) {
    return new BoltNode(this, id, open().setBolt(id, bolt, parallelism));
  }

  /** Adds a stateful bolt. */
  public <S extends State> BoltNode bolt(String id, IStatefulBolt<S> bolt, int parallelism) {
    return new BoltNode(this, id, open().setBolt(id, bolt, parallelism));
  }

  /** Adds a stateful windowed bolt. */
  public <S extends State> BoltNode bolt(
      String id, IStatefulWindowedBolt<S> bolt, int parallelism) {
    return new BoltNode(this, id, open().setBolt(id, bolt, parallelism));
  }

  /** Adds a hook that runs when each worker starts and stops. */
  public void addWorkerHook(IWorkerHook hook) {
    open().addWorkerHook(hook);
  }

  /**
   * Runs the {@link TopologyCheck}, and gives the topology. Nothing can be added afterwards.
   *
   * @param conf the configuration that it will be submitted with
   * @param waived the kinds of fault to let pass, and of warning to leave out
   * @throws IllegalStateException if there is a fault; the message lists them all
   */
  public StormTopology build(Map<String, ?> conf, Finding.Tag... waived) {
    return build(conf, report -> TopologyCheck.waive(report, waived));
  }

  /**
   * As {@link #build(Map, Finding.Tag...)}, after the review has waived findings or made them
   * fatal.
   */
  public StormTopology build(Map<String, ?> conf, UnaryOperator<TopologyReport> review) {
    return build(conf, Observations.NONE, review);
  }

  /** As {@link #build(Map, Finding.Tag...)}, and judges untyped streams by a survey. */
  public StormTopology build(Map<String, ?> conf, Survey survey, Finding.Tag... waived) {
    return build(conf, Evidence.in(survey), report -> TopologyCheck.waive(report, waived));
  }

  private StormTopology build(
      Map<String, ?> conf, Observations survey, UnaryOperator<TopologyReport> review) {
    if (built == null) {
      built = builder.createTopology();
    }
    review.apply(TopologyCheck.report(built, conf, given, survey)).verify();
    return built.deepCopy();
  }

  TopologyBuilder open() {
    if (built != null) {
      throw new IllegalStateException("The topology has been built, and can no longer change");
    }
    return builder;
  }

  <T> Flow<T> flow(Node source, TypedStream<T> stream) {
    given.add(new GivenSchema(source.id(), stream));
    return new Flow<>(source, stream.id());
  }

  /** A spout or a bolt in a {@link TypedTopology}. */
  public abstract static sealed class Node permits SpoutNode, BoltNode {
    final TypedTopology topology;
    private final String id;

    Node(TypedTopology topology, String id) {
      this.topology = topology;
      this.id = id;
    }

    /** The component's id in Storm. */
    public final String id() {
      return id;
    }

    /**
     * One of its streams, as values of a schema. The component need not know the schema: its stream
     * must only have the schema's required fields. The check then takes your word for their types.
     */
    public final <T> Flow<T> output(TypedStream<T> stream) {
      return topology.flow(this, stream);
    }

    /** Its default stream, as values of a schema. */
    public final <T> Flow<T> output(Schema<T> schema) {
      return output(schema.stream());
    }

    /** One of its streams with no schema, which only {@link BoltNode#from} takes. */
    public final Flow<Tuple> untypedOutput(String streamId) {
      return new Flow<>(this, streamId);
    }
  }

  /** A spout in a {@link TypedTopology}. */
  public static final class SpoutNode extends Node {
    private final SpoutDeclarer declarer;

    SpoutNode(TypedTopology topology, String id, SpoutDeclarer declarer) {
      super(topology, id);
      this.declarer = declarer;
    }

    /** Sets its tasks, resources or other settings, on Storm's own declarer. */
    public SpoutNode configure(Consumer<SpoutDeclarer> settings) {
      topology.open();
      settings.accept(declarer);
      return this;
    }
  }

  /** A bolt in a {@link TypedTopology}. */
  public static final class BoltNode extends Node {
    private final BoltDeclarer declarer;
    private final Set<GlobalStreamId> inputs = new HashSet<>();

    BoltNode(TypedTopology topology, String id, BoltDeclarer declarer) {
      super(topology, id);
      this.declarer = declarer;
    }

    /**
     * Adds an input of any type, which {@link TypedTopology#build} checks. It may come from a later
     * bolt, to close a loop.
     *
     * @throws IllegalArgumentException if the bolt has that input already, or it is another
     *     topology's
     */
    public BoltNode from(Flow.Grouped<?> flow) {
      topology.open();
      for (Flow.Grouped.Edge edge : flow.edges()) {
        if (edge.source().topology != topology) {
          throw new IllegalArgumentException("'" + edge.source().id() + "' is in another topology");
        } else if (!inputs.add(edge.stream())) {
          throw new IllegalArgumentException(
              "'%s' already reads stream '%s' of '%s', and Storm would keep only one of the two groupings"
                  .formatted(id(), edge.stream().get_streamId(), edge.source().id()));
        }
        declarer.grouping(edge.stream(), edge.grouping());
      }
      return this;
    }

    /** Sets its tasks, resources or other settings, on Storm's own declarer. */
    public BoltNode configure(Consumer<BoltDeclarer> settings) {
      topology.open();
      settings.accept(declarer);
      return this;
    }
  }
}
