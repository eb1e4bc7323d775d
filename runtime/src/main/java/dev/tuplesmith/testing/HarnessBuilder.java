package dev.tuplesmith.testing;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.harness.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;

/**
 * Describes the topology around a bolt; {@link BoltHarness#of} makes one. The bolt's id is {@code
 * "bolt"}. Unless one is named, inputs come from the component {@code "source"}.
 */
public final class HarnessBuilder {
  private final Function<TopologyBuilder, BoltDeclarer> setBolt;
  private final List<Source> sources = new ArrayList<>();
  private final Setup setup = new Setup();

  HarnessBuilder(Function<TopologyBuilder, BoltDeclarer> setBolt) {
    this.setBolt = setBolt;
  }

  /** Subscribes the bolt to a default stream of this schema. */
  public HarnessBuilder input(Schema<?> schema) {
    return input(schema.stream());
  }

  /** Subscribes the bolt to this stream. */
  public HarnessBuilder input(TypedStream<?> stream) {
    return input(Source.DEFAULT_COMPONENT, stream);
  }

  /** Subscribes the bolt to this stream of this component. */
  public HarnessBuilder input(String component, TypedStream<?> stream) {
    return add(Source.typed(component, stream));
  }

  /** Subscribes the bolt to an untyped default stream. */
  public HarnessBuilder input(Fields fields) {
    return input(Source.DEFAULT_COMPONENT, Utils.DEFAULT_STREAM_ID, fields);
  }

  /** Subscribes the bolt to an untyped stream of this component. */
  public HarnessBuilder input(String component, String streamId, Fields fields) {
    return add(Source.untyped(component, streamId, fields));
  }

  private HarnessBuilder add(Source source) {
    if (sources.stream().anyMatch(known -> known.is(source.component(), source.streamId()))) {
      throw new IllegalArgumentException(
          "Component '%s' has an input stream '%s' already. Name another component or stream."
              .formatted(source.component(), source.streamId()));
    }
    sources.add(source);
    return this;
  }

  /**
   * Adds settings of the topology, such as a {@code Config} with its Kryo registrations. As in a
   * worker, the bolt's own configuration overrides only a few of Storm's settings, such as its tick
   * rate and its window. So set the others here, the message timeout among them.
   */
  public HarnessBuilder conf(Map<String, ?> settings) {
    setup.conf(settings);
    return this;
  }

  /**
   * Names the component that reads all the bolt's streams, for a bolt that looks up its tasks. By
   * default it is {@code "consumer"}, with one task.
   */
  public HarnessBuilder consumer(String component, int tasks) {
    setup.consumer(component, tasks);
    return this;
  }

  /** Lets the bolt hold inputs, neither acked nor failed, when the harness is closed. */
  public HarnessBuilder allowPending() {
    setup.allowPending();
    return this;
  }

  /** Lets the bolt change values in its inputs, which is safe only if no other bolt gets them. */
  public HarnessBuilder allowChangedInputs() {
    setup.allowChangedInputs();
    return this;
  }

  /**
   * Copies the bolt by Java serialization and prepares the copy, as a worker does. Each call starts
   * a new copy.
   *
   * @throws IllegalStateException if the bolt cannot be serialized
   */
  public BoltHarness start() {
    TopologyBuilder builder = new TopologyBuilder();
    Source.addAll(sources, builder);
    BoltDeclarer inputs = setBolt.apply(builder);
    for (Source source : sources) {
      boolean direct = source.typed() != null && source.typed().isDirect();
      inputs.grouping(
          new GlobalStreamId(source.component(), source.streamId()), Setup.grouping(direct));
    }
    return new BoltHarness(setup.isolate(builder, BoltHarness.BOLT), setup, List.copyOf(sources));
  }
}
