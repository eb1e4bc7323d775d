package dev.tuplesmith.cli.diff;

import dev.tuplesmith.cli.builds.Build;
import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.cli.diff.Verdict.Change;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.internal.frame.Migration;
import dev.tuplesmith.internal.type.Evolution;
import dev.tuplesmith.internal.type.Type;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Compares versions by the plan that a worker would make to read them. */
public final class Comparison {
  private Comparison() {}

  /** One verdict for each version in the older build, and for each new schema. */
  public static List<Verdict> of(Build older, Build newer) {
    requireCompiled(newer);
    boolean olderIsBuilt = !older.current().isEmpty();
    Stream<Verdict> kept =
        older.versions().stream()
            .filter(version -> version.status() != Version.Status.LEFTOVER || !olderIsBuilt)
            .map(version -> judge(version, newer, olderIsBuilt && !version.isCurrent()));
    Stream<Verdict> added =
        newer.current().stream()
            .filter(
                now -> older.versions().stream().noneMatch(was -> was.name().equals(now.name())))
            .map(now -> new Verdict(now.name(), Change.ADDED, null, now, false));
    return Stream.concat(kept, added).sorted(Comparator.comparing(Verdict::schema)).toList();
  }

  /** One verdict for each version in a build's own history. */
  public static List<Verdict> withOwnHistory(Build build) {
    requireCompiled(build);
    if (build.versions().stream().noneMatch(Version::isRecorded)) {
      throw new BadInput(
          build.path() + ": it has no history to compare with. Record one, or name an older jar.");
    }
    return build.versions().stream()
        .filter(Version::isRecorded)
        .map(version -> judge(version, build, false))
        .toList();
  }

  private static void requireCompiled(Build build) {
    if (build.current().isEmpty()) {
      throw new BadInput(
          build.path()
              + ": it has descriptors but no classes that write them, so it reads nothing. Name the"
              + " newer jar or class folder last.");
    } else if (build.current().stream().anyMatch(version -> version.reading() == null)) {
      throw new BadInput(
          build.path() + ": it does not list its optional fields and aliases. Compile it again.");
    }
  }

  /** Deleting a file from the history is how a user says that none of its data is left. */
  private static Verdict judge(Version older, Build build, boolean mayBeDropped) {
    String name = older.name();
    Version newer = build.currentOf(name).orElse(null);
    boolean recorded = build.holds(older);
    if (!older.isStored() || (newer != null && !newer.isStored())) {
      return new Verdict(name, Change.UNSTORED, older, newer, recorded);
    } else if (mayBeDropped && !recorded) {
      return new Verdict(name, Change.DROPPED, older, newer, false);
    } else if (newer == null) {
      return new Verdict(name, Change.REMOVED, older, null, recorded);
    }
    Evolution<?> forward = plan(older, newer);
    if (newer.schema().equals(older.schema())) {
      return new Verdict(
          name, Change.UNCHANGED, older, newer, true, List.of(), forward.review(), List.of());
    }
    List<String> rollback = older.reading() == null ? null : problems(plan(newer, older));
    return new Verdict(
        name,
        Change.CHANGED,
        older,
        newer,
        recorded,
        problems(forward),
        forward.review(),
        rollback);
  }

  private static Evolution<?> plan(Version writer, Version reader) {
    Type current = reader.schema().reader(Objects.requireNonNullElse(reader.reading(), List.of()));
    return Migration.plan(writer.schema().root(), current, reader.simpleName());
  }

  private static List<String> problems(Evolution<?> plan) {
    return Stream.concat(plan.problems().stream(), plan.review().breaks().stream()).toList();
  }
}
