package dev.tuplesmith.cli.builds;

import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.internal.type.FieldNote;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One version of a schema in a build.
 *
 * @param isRecorded whether the history has it, as it may have the current one
 * @param knowsSecrets false for a descriptor that was taken from its build without its marks
 * @param sensitiveFiles the texts that {@code sensitive} was read from
 * @param reading its optional fields and aliases; null if the build does not say
 */
public record Version(
    Descriptor schema,
    Status status,
    boolean isRecorded,
    boolean knowsSecrets,
    List<FieldNote> sensitive,
    List<String> sensitiveFiles,
    @Nullable List<FieldNote> reading) {

  /** Why a build holds a descriptor. It reads the frames of all three. */
  public enum Status {
    /** The build's classes write it. */
    CURRENT,
    /** It is in the history. */
    RECORDED,
    /** No class writes it, as after a build that was not clean. */
    LEFTOVER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public String name() {
    return schema.name();
  }

  public String simpleName() {
    return name().substring(name().lastIndexOf('.') + 1);
  }

  public String fingerprint() {
    return schema.fileName();
  }

  /** False if its source says that no window or state ever holds it. */
  public boolean isStored() {
    return reading == null || !reading.contains(FieldNote.UNSTORED);
  }

  public boolean isCurrent() {
    return status == Status.CURRENT;
  }
}
