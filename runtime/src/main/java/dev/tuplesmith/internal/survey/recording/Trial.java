package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tries a schema on the tuples of an untyped stream, as a typed reader in another worker would get
 * them.
 */
final class Trial {
  private static final int MAX_DESCRIPTIONS = 100;
  private static final String WHOLE = "";

  private final Schema<?> schema;
  private final Tally line;
  private final int[] positions;
  private final Consumer<String> counter;
  private final RoundTrip trip;

  /** The counter is told the field of each misfit, or nothing if no one field is at fault. */
  Trial(
      Schema<?> schema, List<String> fields, Tally line, Consumer<String> counter, RoundTrip trip) {
    this.schema = schema;
    this.line = line;
    this.counter = counter;
    this.trip = trip;
    positions = schema.fields().toList().stream().mapToInt(fields::indexOf).toArray();
  }

  void wrongLength(int size, int expected) {
    line.add(1).child(Note.MISFITS).add(1);
    misfit(WHOLE, "expected " + expected + " values, found " + size);
  }

  /** Takes the positions of the values that reading may use up. */
  void run(@Nullable Object[] values, BitSet fleeting) {
    line.add(1);
    List<Field> fields = schema.codec().fields();
    @Nullable Object[] flat = new Object[positions.length];
    boolean fits = true;
    for (int i = 0; i < flat.length; i++) {
      Field field = fields.get(i);
      Object value = positions[i] < 0 ? null : values[positions[i]];
      flat[i] = value;
      if (positions[i] < 0 && !field.isOptional()) {
        misfit(field.name(), field.name() + ": the stream has no such field");
        fits = false;
      } else if (positions[i] >= 0 && fleeting.get(positions[i])) {
        misfit(
            field.name(),
            field.name()
                + ": it was not tried, since reading may use up a collection in it. Emit a List.");
        fits = false;
      } else if (value != null || !field.isOptional()) {
        fits &= passes(field.name(), () -> field.codec().accept(value, field.name()));
      }
    }
    if (!fits || !arrivesWhole(schema, flat)) {
      line.child(Note.MISFITS).add(1);
    }
  }

  private <T> boolean arrivesWhole(Schema<T> tried, @Nullable Object[] flat) {
    List<Field> changed = new ArrayList<>();
    boolean arrives =
        passes(
            WHOLE, () -> changed.addAll(trip.changedFields(tried, tried.codec().assemble(flat))));
    changed.forEach(
        field ->
            misfit(field.name(), field.name() + ": another worker would get a different value"));
    return arrives && changed.isEmpty();
  }

  private boolean passes(String field, Runnable step) {
    try {
      step.run();
      return true;
    } catch (RuntimeException | Error e) {
      misfit(field, String.valueOf(Misfits.withoutValues(e).getMessage()));
      return false;
    }
  }

  private void misfit(String field, String problem) {
    boolean hasRoom =
        line.size() < MAX_DESCRIPTIONS || line.find(Note.MISFIT, field, problem) != null;
    line.child(Note.MISFIT, field, hasRoom ? problem : field + ": other misfits").add(1);
    counter.accept(field);
  }
}
