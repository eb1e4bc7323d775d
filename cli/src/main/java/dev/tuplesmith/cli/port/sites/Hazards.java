package dev.tuplesmith.cli.port.sites;

import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What the code around a stream does, that limits how the stream can be typed. */
public final class Hazards {
  private final Map<SeenStream, String> unreadable = new HashMap<>();
  private final Map<SeenStream, String> unsendable = new HashMap<>();
  private final Set<SeenStream> hidden = new HashSet<>();
  private final Set<Slot> shared = new HashSet<>();
  private final Set<SeenStream> mocked = new HashSet<>();
  private final Map<SeenStream, String> plain = new HashMap<>();

  /** For a stream, the inputs whose very lists its component may send on it. */
  private final Map<SeenStream, Set<SeenStream>> forwarded = new LinkedHashMap<>();

  void forbidReads(SeenStream stream, String why) {
    unreadable.putIfAbsent(stream, why);
  }

  void forbidAll(SeenStream stream, String why) {
    forbidReads(stream, why);
    unsendable.putIfAbsent(stream, why);
  }

  /** For a stream with a reader that may change or cast its lists. */
  void keepPlain(SeenStream stream, String why) {
    forbidAll(stream, why);
    plain.putIfAbsent(stream, why);
  }

  void hide(Collection<SeenStream> streams) {
    hidden.addAll(streams);
  }

  /**
   * For a component that may emit anything, its inputs included, where the source shows no emit.
   */
  void hide(Component component) {
    hide(component.outputs);
    mayForward(component.streamsRead(), component.outputs);
  }

  void mayForward(Collection<SeenStream> inputs, Collection<SeenStream> outputs) {
    for (SeenStream output : outputs) {
      inputs.stream()
          .filter(input -> input.fields().size() == output.fields().size())
          .forEach(forwarded.computeIfAbsent(output, key -> new LinkedHashSet<>())::add);
    }
  }

  /** A typed list stays immutable, and keeps its fields' names, however often it is forwarded. */
  void followForwards(Predicate<SeenStream> mayBeTyped) {
    for (SeenStream output : forwarded.keySet()) {
      String whyPlain = plain.get(output);
      for (SeenStream source : sourcesOf(output)) {
        if (whyPlain != null) {
          unsendable.putIfAbsent(source, whyPlain);
        }
        if (mayBeTyped.test(source) && movesAField(source, output)) {
          forbidReads(
              output,
              "%s may forward the values of %s under other names".formatted(output, source));
        }
      }
    }
  }

  private Set<SeenStream> sourcesOf(SeenStream output) {
    Set<SeenStream> sources = new LinkedHashSet<>();
    Deque<SeenStream> waiting = new ArrayDeque<>(List.of(output));
    while (!waiting.isEmpty()) {
      forwarded.getOrDefault(waiting.remove(), Set.of()).stream()
          .filter(sources::add)
          .forEach(waiting::add);
    }
    return sources;
  }

  private static boolean movesAField(SeenStream input, SeenStream output) {
    return input.fields().stream()
        .anyMatch(
            name ->
                output.fields().contains(name)
                    && output.fields().indexOf(name) != input.fields().indexOf(name));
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
