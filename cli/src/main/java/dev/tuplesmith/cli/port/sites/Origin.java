package dev.tuplesmith.cli.port.sites;

import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whose a tuple or a collector is.
 *
 * @param components none if no surveyed component is known to have it
 * @param inputs the streams that a tuple may have come on
 * @param doubt why there may be more of either
 */
public record Origin(Set<Component> components, Set<SeenStream> inputs, @Nullable String doubt) {
  static Origin unknown(String why) {
    return new Origin(Set.of(), Set.of(), why);
  }

  static Origin of(Collection<Component> components, @Nullable String doubt) {
    return union(
        Stream.concat(
            components.stream()
                .map(
                    each -> new Origin(Set.of(each), new LinkedHashSet<>(each.inputs), each.doubt)),
            Stream.of(new Origin(Set.of(), Set.of(), doubt))));
  }

  static Origin union(Stream<Origin> all) {
    Set<Component> components = new LinkedHashSet<>();
    Set<SeenStream> inputs = new LinkedHashSet<>();
    String doubt = null;
    for (Origin each : all.toList()) {
      components.addAll(each.components);
      inputs.addAll(each.inputs);
      doubt = doubt == null ? each.doubt : doubt;
    }
    return new Origin(components, inputs, doubt);
  }

  Origin keeping(Predicate<SeenStream> possible) {
    return new Origin(
        components, new LinkedHashSet<>(inputs.stream().filter(possible).toList()), doubt);
  }
}
