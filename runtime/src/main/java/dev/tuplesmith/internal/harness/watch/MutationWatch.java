package dev.tuplesmith.internal.harness.watch;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.storm.tuple.Tuple;

/** Finds values that changed while another bolt in the same worker could be reading them. */
final class MutationWatch {
  private static final String ADVICE =
      " Bolts in one worker share it: change a copy, such as SCHEMA.copy(value) gives.";

  private final WorkerLink link;
  private final List<Watched> fresh = new ArrayList<>();
  private final List<Watched> older = new ArrayList<>();

  private record Watched(
      Tuple tuple, List<Object> values, List<Optional<ByteBuffer>> bytes, String when) {}

  MutationWatch(WorkerLink link) {
    this.link = link;
  }

  void watchInput(Tuple input) {
    watch(input, "in an input from '" + input.getSourceComponent() + "'");
  }

  /** Takes a tuple that holds the bolt's own list, not a copy. */
  void watchEmit(Tuple emit) {
    watch(emit, "after it was emitted");
  }

  private synchronized void watch(Tuple tuple, String when) {
    fresh.add(new Watched(tuple, tuple.getValues(), link.bytesOfEach(tuple.getValues()), when));
  }

  /** Looks only at the tuples since the last call, so that a long test stays linear. */
  synchronized List<String> freshChanges() {
    List<String> changes = takeChanged(fresh);
    older.addAll(fresh);
    fresh.clear();
    return changes;
  }

  /** Looks at every tuple again. */
  synchronized List<String> allChanges() {
    older.addAll(fresh);
    fresh.clear();
    return takeChanged(older);
  }

  private List<String> takeChanged(List<Watched> tuples) {
    List<String> changes = new ArrayList<>();
    tuples.removeIf(watched -> changeIn(watched).map(changes::add).isPresent());
    return changes;
  }

  private Optional<String> changeIn(Watched watched) {
    String stream = watched.tuple.getSourceStreamId();
    return changedPart(watched)
        .map(part -> "%s of stream '%s' was changed %s.".formatted(part, stream, watched.when))
        .map(change -> change + ADVICE);
  }

  private Optional<String> changedPart(Watched watched) {
    List<Optional<ByteBuffer>> now = link.bytesOfEach(watched.values);
    if (now.size() != watched.bytes.size()) {
      return Optional.of("The list of values");
    }
    return IntStream.range(0, now.size())
        .filter(i -> !now.get(i).equals(watched.bytes.get(i)))
        .filter(
            i ->
                !link.differOnlyInHashes(
                    watched.tuple.getValues(), i, watched.bytes.get(i), now.get(i)))
        .mapToObj(i -> "Field '" + watched.tuple.getFields().get(i) + "'")
        .findFirst();
  }
}
