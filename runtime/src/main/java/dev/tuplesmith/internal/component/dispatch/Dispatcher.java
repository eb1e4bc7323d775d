package dev.tuplesmith.internal.component.dispatch;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.component.Input;
import dev.tuplesmith.internal.component.Routing;
import dev.tuplesmith.internal.component.Routing.Route;
import dev.tuplesmith.internal.component.StreamSchemas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.storm.Constants;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.FailedException;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** One task of a typed bolt: takes each tuple to its handler, then acks or fails it. */
public final class Dispatcher {
  /** What takes the tuples of one input. */
  private record Lane(String component, String streamId, Consumer<Tuple> action) {}

  private final BoltPlan plan;
  private final TopologyContext context;
  private final TaskOutput output;
  private final StreamSchemas sources;
  private final Routing routing;
  private final Map<String, Map<String, Lane>> lanes = new HashMap<>();
  private Lane last;

  public Dispatcher(BoltPlan plan, TopologyContext context, TaskOutput output) {
    this.plan = plan;
    this.context = context;
    this.output = output;
    sources = new StreamSchemas(context.getRawTopology());
    List<Input> inputs =
        context.getThisSources().keySet().stream()
            .sorted()
            .filter(id -> !id.get_streamId().equals(Constants.SYSTEM_TICK_STREAM_ID))
            .map(
                id ->
                    input(
                        id.get_componentId(),
                        id.get_streamId(),
                        context.getComponentOutputFields(id)))
            .toList();
    routing = new Routing(plan.readings(), inputs);
    settle(inputs);
    last = add(Constants.SYSTEM_COMPONENT_ID, Constants.SYSTEM_TICK_STREAM_ID, this::tick);
  }

  public BoltPlan plan() {
    return plan;
  }

  public void execute(Tuple tuple) {
    try {
      laneOf(tuple).action.accept(tuple);
    } catch (FailedException e) {
      output.report(e);
      output.collector().fail(tuple);
    } finally {
      output.leave();
    }
  }

  /** Storm hands a bolt its tuples in batches, so most are of the same input as the last. */
  private Lane laneOf(Tuple tuple) {
    String component = tuple.getSourceComponent();
    String streamId = tuple.getSourceStreamId();
    if (!last.component.equals(component) || !last.streamId.equals(streamId)) {
      Lane lane = lanes.getOrDefault(component, Map.of()).get(streamId);
      if (lane == null) {
        // No subscription names it: Storm itself sent it, or a test that calls execute.
        settle(List.of(input(component, streamId, tuple.getFields())));
        return laneOf(tuple);
      }
      last = lane;
    }
    return last;
  }

  private Input input(String component, String streamId, Fields fields) {
    return new Input(component, streamId, fields, () -> declaredSchema(component, streamId));
  }

  /** Asked only where field names leave a tie, since it deserializes the source. */
  private @Nullable Schema<?> declaredSchema(String component, String streamId) {
    boolean subscribed =
        context.getThisSources().containsKey(new GlobalStreamId(component, streamId));
    return subscribed ? sources.of(component, streamId) : null;
  }

  private void settle(List<Input> inputs) {
    List<String> problems = new ArrayList<>();
    for (Input input : inputs) {
      Route route = routing.route(input);
      String problem = routing.problem(input, route);
      if (problem != null) {
        problems.add(problem);
      } else if (route instanceof Routing.Handled handled) {
        Handling<?> handler = plan.handlers().get(plan.readings().indexOf(handled.handler()));
        add(input.component(), input.streamId(), tuple -> handle(handler, tuple));
      } else {
        add(input.component(), input.streamId(), this::ack);
      }
    }
    if (!problems.isEmpty()) {
      throw new IllegalStateException(
          "Bolt '%s' cannot take all its inputs:\n  %s"
              .formatted(context.getThisComponentId(), String.join("\n  ", problems)));
    }
  }

  private Lane add(String component, String streamId, Consumer<Tuple> action) {
    Lane lane = new Lane(component, streamId, action);
    lanes.computeIfAbsent(component, id -> new HashMap<>()).put(streamId, lane);
    return lane;
  }

  private <T> void handle(Handling<T> handler, Tuple tuple) {
    T value;
    try {
      value = handler.schema().from(tuple);
    } catch (SchemaMismatchException e) {
      mismatch(tuple, e);
      return;
    }
    if (handler.manual()) {
      handler.action().accept(value, tuple);
    } else {
      output.enter(tuple);
      try {
        handler.action().accept(value, tuple);
      } catch (RuntimeException e) {
        if (handler.errorHooks().isEmpty()) {
          throw e;
        }
        runErrorHooks(handler, value, tuple, Failures.errorBehind(e));
      }
      ack(tuple);
    }
  }

  private static <T> void runErrorHooks(
      Handling<T> handler, T value, Tuple tuple, Exception thrown) {
    try {
      for (Handling.ErrorHook<? super T> hook : handler.errorHooks()) {
        hook.accept(value, tuple, thrown);
      }
    } catch (Exception e) {
      throw Failures.unchecked(e);
    }
  }

  private void mismatch(Tuple tuple, SchemaMismatchException mismatch) {
    if (plan.mismatchHooks().isEmpty()) {
      output.collector().reportError(mismatch);
      output.collector().fail(tuple);
    } else {
      output.enter(tuple);
      plan.mismatchHooks().forEach(hook -> hook.accept(tuple, mismatch));
      ack(tuple);
    }
  }

  private void tick(Tuple tuple) {
    output.enter(tuple);
    plan.tickHooks().forEach(Runnable::run);
    ack(tuple);
  }

  private void ack(Tuple tuple) {
    output.collector().ack(tuple);
  }
}
