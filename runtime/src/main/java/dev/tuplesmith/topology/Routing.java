package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import dev.tuplesmith.wire.Field;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.storm.Constants;
import org.apache.storm.drpc.PrepareRequest;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Settles which handler gets each input of a typed bolt, for {@code prepare} and for the check. */
final class Routing {
  /**
   * A stream that a bolt subscribes to.
   *
   * @param schema what its source declares, if known; asked only to break a tie
   */
  record Input(
      String component, String streamId, Fields fields, Supplier<@Nullable Schema<?>> schema) {
    /** DRPC's wrapper takes the last two kinds of stream before the user's bolt sees them. */
    boolean isStormsOwn() {
      return Utils.isSystemId(streamId)
          || streamId.equals(CheckpointSpout.CHECKPOINT_STREAM_ID)
          || streamId.equals(Constants.COORDINATED_STREAM_ID)
          || (component.equals("prepare-request") && streamId.equals(PrepareRequest.ID_STREAM));
    }

    @Override
    public String toString() {
      return "component '%s', stream '%s' %s".formatted(component, streamId, fields);
    }
  }

  /** What becomes of an input. */
  sealed interface Route {}

  record Handled(Handler<?> handler) implements Route {}

  /** One of Storm's own streams, which needs no handler. */
  record Ignored() implements Route {}

  /**
   * No handler fits.
   *
   * @param misfits the handlers that would take the input, but for fields that it lacks
   */
  record Unhandled(List<Handler<?>> misfits) implements Route {}

  record Ambiguous(List<Handler<?>> rivals) implements Route {}

  private final List<Handler<?>> handlers;
  private final List<Handler<?>> fittingNoInput;

  /** Takes all of the bolt's inputs. */
  Routing(BoltDefinition bolt, List<Input> inputs) {
    handlers = bolt.handlers();
    fittingNoInput =
        filter(handlers, h -> inputs.stream().noneMatch(in -> names(h, in) && fits(h, in)));
  }

  Route route(Input input) {
    List<Handler<?>> named = filter(handlers, handler -> names(handler, input));
    if (named.isEmpty() && input.isStormsOwn()) {
      return new Ignored();
    }
    for (int narrowness = 2; narrowness >= 0; narrowness--) {
      int level = narrowness;
      List<Handler<?>> peers = filter(named, handler -> narrowness(handler) == level);
      List<Handler<?>> fitting = filter(peers, handler -> fits(handler, input));
      if (!fitting.isEmpty()) {
        return best(fitting, input);
      }
      // A handler that fits no other input was meant for this one: a wider one must not hide that.
      if (level > 0 && peers.stream().anyMatch(fittingNoInput::contains)) {
        return new Unhandled(peers);
      }
    }
    return new Unhandled(named);
  }

  /** Why an input has no one handler and what to do about it, or null if all is well. */
  @Nullable String problem(Input input, Route route) {
    if (route instanceof Ambiguous ambiguous) {
      return "%s fits these handlers equally: %s. Narrow them with fromComponent or fromStream"
          .formatted(input, ambiguous.rivals());
    }
    if (!(route instanceof Unhandled unhandled)) {
      return null;
    }
    String reasons =
        unhandled.misfits().isEmpty()
            ? "the bolt handles " + (handlers.isEmpty() ? "nothing" : "only " + handlers)
            : unhandled.misfits().stream()
                .map(handler -> handler + " also needs " + missing(handler, input))
                .collect(Collectors.joining("; "));
    return input + " has no handler: " + reasons;
  }

  /** The handler's required fields that the input lacks. */
  static List<String> missing(Handler<?> handler, Input input) {
    return missing(handler.schema(), input.fields());
  }

  static List<String> missing(Schema<?> schema, Fields declared) {
    return schema.codec().fields().stream()
        .filter(field -> !field.isOptional() && !declared.contains(field.name()))
        .map(Field::name)
        .toList();
  }

  private static Route best(List<Handler<?>> fitting, Input input) {
    List<Handler<?>> best =
        filter(fitting, h -> fitting.stream().noneMatch(rival -> readsMore(rival, h, input)));
    best = prefer(best, handler -> hasSameNames(handler, input));
    if (best.size() > 1) {
      Schema<?> declared = input.schema().get();
      best = prefer(best, handler -> handler.schema() == declared);
    }
    return best.size() == 1 ? new Handled(best.get(0)) : new Ambiguous(best);
  }

  /** Storm's own streams go only to a handler that asks for one by its id. */
  private static boolean names(Handler<?> handler, Input input) {
    return (handler.component() == null || input.component().equals(handler.component()))
        && (handler.streamId() == null
            ? !input.isStormsOwn()
            : input.streamId().equals(handler.streamId()));
  }

  private static int narrowness(Handler<?> handler) {
    return (handler.component() == null ? 0 : 1) + (handler.streamId() == null ? 0 : 1);
  }

  private static boolean fits(Handler<?> handler, Input input) {
    return missing(handler, input).isEmpty();
  }

  private static boolean readsMore(Handler<?> one, Handler<?> other, Input input) {
    Set<String> ones = fieldsRead(one, input);
    Set<String> others = fieldsRead(other, input);
    return ones.size() > others.size() && ones.containsAll(others);
  }

  private static boolean hasSameNames(Handler<?> handler, Input input) {
    int read = fieldsRead(handler, input).size();
    return read == input.fields().size() && read == handler.schema().fields().size();
  }

  private static Set<String> fieldsRead(Handler<?> handler, Input input) {
    return handler.schema().fields().toList().stream()
        .filter(input.fields()::contains)
        .collect(Collectors.toSet());
  }

  private static List<Handler<?>> prefer(List<Handler<?>> all, Predicate<Handler<?>> test) {
    List<Handler<?>> preferred = filter(all, test);
    return preferred.isEmpty() ? all : preferred;
  }

  private static List<Handler<?>> filter(List<Handler<?>> all, Predicate<Handler<?>> test) {
    return all.stream().filter(test).toList();
  }
}
