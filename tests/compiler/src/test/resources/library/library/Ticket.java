package library;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NonNull;

/** A class as libraries have them: nothing in it can be reached, and its fields are not sorted. */
public class Ticket {
  private enum State { OPEN, CLOSED }

  private record Note(String text, List<State> seen) {}

  private static class Entry {
    private final long time;
    private final Note note;

    Entry(long time, Note note) {
      this.time = time;
      this.note = note;
    }
  }

  private final @NonNull String title;
  private State state = State.OPEN;
  private final List<Entry> log = new ArrayList<>();
  private Entry[] pinned;
  private Map<@NonNull String, ? extends Number> counts;
  private transient String cache;

  public Ticket(String title) {
    this.title = title;
  }

  public Ticket close(long time) {
    state = State.CLOSED;
    log.add(new Entry(time, new Note(null, new ArrayList<>(List.of(state)))));
    pinned = new Entry[] {log.get(0), null};
    counts = new java.util.HashMap<>(Map.of("closed", 1));
    return this;
  }
}
