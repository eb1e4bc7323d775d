package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.Key;
import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.component.Declared;
import dev.tuplesmith.internal.component.Input;
import dev.tuplesmith.internal.component.Reading;
import dev.tuplesmith.internal.component.Routing;
import dev.tuplesmith.internal.storm.ObjectGraph;
import dev.tuplesmith.internal.storm.Windows;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.task.GeneralTopologyContext;
import org.apache.storm.tuple.Tuple;

/**
 * Judges whether a window can take a tuple that does not fit its timestamp's schema. A window that
 * throws ends its worker, and does so again on each replay, so it must not get what it cannot read.
 */
final class WindowReaders {
  private final Key<?> timestamp;

  /** By input, what each window on it with this timestamp says that it reads. */
  private final Map<GlobalStreamId, List<List<Reading>>> readings = new ConcurrentHashMap<>();

  WindowReaders(Key<?> timestamp) {
    this.timestamp = timestamp;
  }

  /**
   * Takes a tuple with the way in which it does not fit the timestamp's schema.
   *
   * @throws SchemaMismatchException with what the window could not read
   */
  void requireReadable(Tuple tuple, SchemaMismatchException misfit) {
    for (List<Reading> said :
        readings.computeIfAbsent(tuple.getSourceGlobalStreamId(), input -> ask(tuple))) {
      if (said.isEmpty() && !onlyLacksValues(tuple)) {
        throw misfit;
      }
      said.forEach(reading -> reading.schema().from(tuple));
    }
  }

  /** An extractor is not told whose it is, so it goes by every bolt that it may belong to. */
  private List<List<Reading>> ask(Tuple tuple) {
    GeneralTopologyContext context = tuple.getContext();
    Input input =
        new Input(
            tuple.getSourceComponent(), tuple.getSourceStreamId(), tuple.getFields(), () -> null);
    List<List<Reading>> said =
        context
            .getTargets(input.component())
            .getOrDefault(input.streamId(), Map.of())
            .keySet()
            .stream()
            .map(bolt -> Declared.ask(context.getRawTopology(), bolt))
            .filter(this::hasThisTimestamp)
            .map(window -> Routing.narrowest(window.readings(), input))
            .toList();
    return said.isEmpty() ? List.of(List.of()) : said;
  }

  private boolean hasThisTimestamp(Declared bolt) {
    ObjectGraph copy = bolt.copy();
    return copy != null
        && Windows.extractorIn(copy) instanceof KeyTimestamp<?> keyed
        && keyed.key().equals(timestamp);
  }

  /**
   * For a window that does not say: producers leave out what is not read, but a wrong value is
   * corrupt.
   */
  private boolean onlyLacksValues(Tuple tuple) {
    boolean lacksOne = false;
    for (Field field : timestamp.schema().codec().fields()) {
      Object value = tuple.contains(field.name()) ? tuple.getValueByField(field.name()) : null;
      try {
        field.codec().accept(value, field.name());
      } catch (InvalidValueException misfit) {
        if (value != null) {
          return false;
        }
        lacksOne |= !field.isOptional();
      }
      lacksOne |= !field.isOptional() && !tuple.contains(field.name());
    }
    return lacksOne;
  }
}
