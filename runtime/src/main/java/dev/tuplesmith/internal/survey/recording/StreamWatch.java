package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the tuples of one stream, and the class of each of their values. It looks inside values,
 * and tries schemas, as often as its budget allows.
 */
final class StreamWatch {
  /** A class that is rare in its field is always looked into, since it is what a guess misses. */
  private static final int RARE = 10;

  private static final int MAX_LENGTHS = 32;

  /** Most values are of the class of the one before. */
  private static final class Position {
    final Tally place;
    @Nullable Class<?> lastClass;
    @Nullable Tally lastLine;

    Position(Tally place) {
      this.place = place;
    }
  }

  private final Tally stream;
  private final Position[] positions;
  private final ValueWalk walk;
  private final TimeBudget budget;
  private final List<Trial> trials;

  StreamWatch(SeenStream seen, Catalogue types, TimeBudget budget, List<Trial> trials) {
    stream = seen.tally();
    positions =
        seen.fields().stream()
            .map(name -> new Position(stream.child(Note.FIELD, name)))
            .toArray(Position[]::new);
    walk = new ValueWalk(types);
    this.budget = budget;
    this.trials = trials;
  }

  void see(List<?> values) {
    int size = values.size();
    if (size != positions.length) {
      stream
          .add(1)
          .child(Note.LENGTH, String.valueOf(Math.min(size, positions.length + MAX_LENGTHS)))
          .add(1);
      trials.forEach(trial -> trial.wrongLength(size, positions.length));
      return;
    }
    boolean isRare = false;
    for (int i = 0; i < size; i++) {
      isRare |= lineFor(positions[i], values.get(i)).add(1).count() <= RARE;
    }
    stream.add(1);
    long start = System.nanoTime();
    if (isRare || budget.allows(start)) {
      try {
        lookInto(values);
      } finally {
        budget.spend(start, System.nanoTime());
      }
    }
  }

  private Tally lineFor(Position position, @Nullable Object value) {
    Class<?> type = value == null ? null : value.getClass();
    Tally line = position.lastLine;
    if (line == null || position.lastClass != type) {
      line = walk.lineFor(position.place, value);
      position.lastClass = type;
      position.lastLine = line;
    }
    return line;
  }

  private void lookInto(List<?> values) {
    stream.child(Note.LOOKS).add(1);
    TypedValues<?> typed = TypedValues.unwrap(values);
    if (typed != null) {
      stream.child(Note.SCHEMA, typed.schema().name()).add(1);
    }
    @Nullable Object[] flat = new Object[positions.length];
    BitSet fleeting = new BitSet();
    for (int i = 0; i < flat.length; i++) {
      flat[i] = values.get(i);
      fleeting.set(i, !walk.lookInto(lineFor(positions[i], flat[i]), flat[i]));
    }
    trials.forEach(trial -> trial.run(flat, fleeting));
  }
}
