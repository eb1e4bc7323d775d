package program;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;

/** The folder {@code later} holds the next version of this schema. */
@StreamSchema
@Subtypes(Visit.Link.class)
public record Visit(String page, String referrer, Origin origin) {
  public interface Origin {}

  public record Link(int position) implements Origin {}

  static Visit sample() {
    return new Visit("/home", "/search", new Link(2));
  }
}
