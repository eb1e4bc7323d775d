package dev.tuplesmith.cli.decode;

import dev.tuplesmith.cli.builds.Build;
import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The versions in all the builds that the user named, by fingerprint. */
public final class KnownVersions {
  /** What it takes to read the frames of one version. */
  record Layout(Version version, List<Type> definitions, Secrets secrets, boolean tagged) {}

  private final List<Version> all;
  private final boolean showSensitive;
  private final Map<Integer, Version> versions = new HashMap<>();
  private final Map<Integer, Layout> layouts = new HashMap<>();

  public KnownVersions(List<Build> builds, boolean showSensitive) {
    this.showSensitive = showSensitive;
    all = builds.stream().flatMap(build -> build.versions().stream()).toList();
    for (Version version : all) {
      Version first = versions.putIfAbsent(version.schema().fingerprint(), version);
      if (first != null && !first.schema().equals(version.schema())) {
        throw new BadInput(
            "The schemas %s and %s share the fingerprint %s. Name only the build of the one that you mean."
                .formatted(first.name(), version.name(), version.fingerprint()));
      }
    }
  }

  @Nullable Layout layoutOf(int fingerprint) {
    return versions.containsKey(fingerprint) || versions.containsKey(~fingerprint)
        ? layouts.computeIfAbsent(fingerprint, this::newLayout)
        : null;
  }

  /** Whether a frame was read with all its fields hidden, since its marks are not at hand. */
  public boolean hidForLackOfMarks() {
    return layouts.values().stream().anyMatch(layout -> layout.secrets().isUnknown());
  }

  private Layout newLayout(int fingerprint) {
    boolean tagged = !versions.containsKey(fingerprint);
    Version version = Objects.requireNonNull(versions.get(tagged ? ~fingerprint : fingerprint));
    return new Layout(
        version,
        version.schema().definitions(),
        showSensitive ? Secrets.NONE : new Secrets(version, all),
        tagged);
  }
}
