package program;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;

/** Has lost a field and gained two, and a listed class has been widened and has a neighbour. */
@StreamSchema(removed = "referrer")
@Subtypes({Visit.Typed.class, Visit.Link.class})
public record Visit(
    String page,
    Origin origin,
    @Default("3") int retries,
    @Default(method = "unknown") String country) {
  public interface Origin {}

  public record Link(long position) implements Origin {}

  public record Typed() implements Origin {}

  static String unknown() {
    return "unknown";
  }

  static Visit sample() {
    return new Visit("/home", new Link(2), 3, "unknown");
  }
}
