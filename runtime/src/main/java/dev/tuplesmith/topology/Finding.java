package dev.tuplesmith.topology;

import dev.tuplesmith.internal.check.report.Found;
import org.jspecify.annotations.Nullable;

/** One fault that {@link TopologyCheck} found. */
public final class Finding {
  /** The kind of a fault, by which it can be waived. Later releases may add more. */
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
    STALE_SCHEMA
  }

  private final Tag tag;
  private final Found found;

  Finding(Found found) {
    tag = Tag.valueOf(found.tag().name());
    this.found = found;
  }

  /** The kind of fault. */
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
    return found.toString();
  }
}
