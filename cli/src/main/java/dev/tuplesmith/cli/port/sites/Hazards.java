package dev.tuplesmith.cli.port.sites;

import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What the code around a stream does, that limits how the stream can be typed. */
public final class Hazards {
  private final Map<SeenStream, String> unreadable = new HashMap<>();
  private final Map<SeenStream, String> unsendable = new HashMap<>();
  private final Set<SeenStream> hidden = new HashSet<>();
  private final Set<Slot> shared = new HashSet<>();
  private final Set<SeenStream> mocked = new HashSet<>();

  void forbidReads(SeenStream stream, String why) {
    unreadable.putIfAbsent(stream, why);
  }

  void forbidAll(SeenStream stream, String why) {
    forbidReads(stream, why);
    unsendable.putIfAbsent(stream, why);
  }

  void hide(Collection<SeenStream> streams) {
    hidden.addAll(streams);
  }

  void share(Collection<Slot> slots) {
    shared.addAll(slots);
  }

  void shareAll(Collection<SeenStream> streams) {
    streams.stream().flatMap(Slot::allOf).forEach(shared::add);
  }

  void mock(Collection<SeenStream> streams) {
    mocked.addAll(streams);
  }

  public Optional<String> againstReading(Collection<SeenStream> streams) {
    return streams.stream().map(unreadable::get).filter(Objects::nonNull).findFirst();
  }

  public Optional<String> againstSending(Collection<SeenStream> streams) {
    return streams.stream().map(unsendable::get).filter(Objects::nonNull).findFirst();
  }

  /** Whether it may carry values that no emit in the source shows. */
  public boolean isHidden(SeenStream stream) {
    return hidden.contains(stream);
  }

  /** Whether a reader may need the very collection that was sent. */
  public boolean isShared(Slot slot) {
    return shared.contains(slot);
  }

  /** Whether tests stand in for it with mocks, which leave out the fields that they do not need. */
  public boolean isMocked(SeenStream stream) {
    return mocked.contains(stream);
  }
}
