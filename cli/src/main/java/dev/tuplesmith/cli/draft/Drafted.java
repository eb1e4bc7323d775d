package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;
import java.util.Optional;

/**
 * One drafted schema, and the streams that share it.
 *
 * @param guesses for each field
 * @param streams empty if it holds only what one bolt reads from several kinds of stream
 */
public record Drafted(
    ClassName name, List<String> fields, List<Guess> guesses, List<SeenStream> streams) {
  /** No accessor can have these names. */
  private static final List<String> RESERVED =
      List.of(
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait",
          "writeReplace",
          "readResolve",
          "readObjectNoData",
          "yield");

  private static final int MAX_FIELDS = 500;
  private static final int MAX_NAME_LENGTH = 1000;

  /** Why no schema can have these fields, if none can. */
  public static Optional<String> whyTooLarge(List<String> fields) {
    return fields.size() > MAX_FIELDS
            || fields.stream().anyMatch(name -> name.length() > MAX_NAME_LENGTH)
        ? Optional.of("a schema has at most 500 fields, with names of at most 1,000 characters")
        : Optional.empty();
  }

  public ClassName generated() {
    return name.peerClass(name.simpleName() + "Tuple");
  }

  /** The name of each field's accessor. */
  public List<String> accessors() {
    Names names = new Names(RESERVED);
    return fields.stream().map(field -> names.claim(Names.lowerCamel(field), "field")).toList();
  }
}
