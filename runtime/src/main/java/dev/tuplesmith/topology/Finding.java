package dev.tuplesmith.topology;

import dev.tuplesmith.internal.check.report.Found;
import dev.tuplesmith.internal.graph.Place;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One fault or warning that {@link TopologyCheck} found. If its cause shows in several places, the
 * accessors give the first, and the text names the others.
 */
public final class Finding {
  /**
   * The kind of a finding, by which it can be waived or made a fault. Later releases may add more.
   */
  public enum Tag {
    /** Nimbus would refuse the topology for another reason, such as a reserved id. */
    INVALID_TOPOLOGY,
    /** A bolt subscribes to a component that does not exist. */
    UNKNOWN_COMPONENT,
    /** A bolt subscribes to a stream that its source does not declare. */
    UNKNOWN_STREAM,
    /** A direct stream has another grouping, or a direct grouping another stream. */
    DIRECT_STREAM,
    /** A bolt needs a field that the stream lacks. */
    MISSING_FIELD,
    /** A field's type is not one that the bolt can read. */
    TYPE_MISMATCH,
    /** A field that may be null is read as required. */
    NULLABLE_FIELD,
    /** An input of a typed bolt has no handler. */
    NO_HANDLER,
    /** An input of a typed bolt fits two handlers equally. */
    AMBIGUOUS_HANDLER,
    /** A handler or a {@code reads} names a source that is nearly, but not, one of the inputs. */
    MISSPELT_SOURCE,
    /** A grouping names a field that is not in the stream. */
    GROUPING_FIELD,
    /** Equal keys may go to different tasks. */
    UNSTABLE_KEY,
    /** A window cannot take its timestamp from an input. */
    TIMESTAMP_FIELD,
    /** The topology's Kryo cannot write a field's type, or cannot read it back. */
    UNWRITABLE_TYPE,
    /** A field's content would not reach a shell bolt. */
    LOST_IN_JSON,
    /** Storm cannot build a Kryo from the configuration. */
    KRYO_SETUP,
    /** Storm's Kryo does not load this library's hook. */
    HOOK_MISSING,
    /** A schema's descriptor is missing, or does not describe the loaded classes. */
    STALE_SCHEMA,
    /** Storm refuses a setting, at submission or when a task starts. */
    INVALID_SETTING,
    /** A window's settings cannot work, such as a length or a lag beyond the message timeout. */
    WINDOW_SETTING,
    /** No checkpoint can reach a stateful bolt, so it never handles a tuple. */
    STALLED_STATE,
    /** A {@code JoinBolt} names an input or a field that is not there, or keys that never match. */
    JOIN_FIELD,
    /** A survey saw tuples with more or fewer values than their stream has fields. */
    WRONG_LENGTH,
    /**
     * A warning: the stream lacks an optional field, but has an unread one with nearly its name.
     */
    MISSPELT_FIELD,
    /** A warning: a bolt subscribes to nothing, and gets no ticks. */
    NO_INPUT,
    /** A warning: no bolt subscribes to a typed stream. */
    UNREAD_STREAM,
    /** A warning: a typed component overrides its parent's {@code define} and never calls it. */
    SKIPPED_DEFINE,
    /** A warning: several tasks feed a plain window by event time, which can then lose tuples. */
    UNEVEN_FEED,
    /** A warning: tuples are shuffled among the tasks of a stateful bolt or a keyed window. */
    SPLIT_KEYS
  }

  private static final int MAX_PLACES = 5;

  private final Tag tag;
  private final Found found;
  private final List<Place> others;

  Finding(List<Found> places) {
    found = places.get(0);
    tag = Tag.valueOf(found.tag());
    others = places.stream().map(Found::place).distinct().skip(1).toList();
  }

  /** Whether this is a warning, which fails nothing, and not a fault. */
  public boolean isWarning() {
    return !found.fatal();
  }

  /** Whether it rests on what a survey observed, and not only on what the topology declares. */
  public boolean isObserved() {
    return found.observed();
  }

  /** The kind of finding. */
  public Tag tag() {
    return tag;
  }

  /** The component with the fault, which for an input is the subscriber. Null for the topology. */
  public @Nullable String component() {
    return found.place().component();
  }

  /** The component that the input comes from, or null if the fault is not in an input. */
  public @Nullable String source() {
    return found.place().source();
  }

  /** The stream's id, or null if the fault is not in one stream. */
  public @Nullable String stream() {
    return found.place().stream();
  }

  /** The field's name, or null if the fault is not in one field. */
  public @Nullable String field() {
    return found.place().field();
  }

  /** The tag, the place, what is wrong and what to do. */
  @Override
  public String toString() {
    if (others.isEmpty()) {
      return found.toString();
    }
    int more = others.size() - MAX_PLACES;
    return others.stream()
        .limit(MAX_PLACES)
        .map(Place::toString)
        .collect(
            Collectors.joining(
                "; ", found + " The same goes for ", more > 0 ? "; and " + more + " more." : "."));
  }
}
