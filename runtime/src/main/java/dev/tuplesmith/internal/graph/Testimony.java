package dev.tuplesmith.internal.graph;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.survey.files.Observations;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the check is told of a topology, beside what its components declare. */
public record Testimony(Observations survey, List<GivenSchema> given) {
  public static final Testimony NONE = new Testimony(Observations.NONE, List.of());

  @Nullable Schema<?> givenTo(String component, String stream) {
    return given.stream()
        .filter(each -> each.component().equals(component) && each.stream().id().equals(stream))
        .<Schema<?>>map(each -> each.stream().schema())
        .findFirst()
        .orElse(null);
  }
}
