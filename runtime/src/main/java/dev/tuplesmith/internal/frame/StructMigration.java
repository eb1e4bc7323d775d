package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.NullableCodec;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.frame.Migration.Place;
import dev.tuplesmith.internal.frame.Migration.Step;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.WireType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a struct's stored fields in their order, each into the current field of that name. */
final class StructMigration implements Step {
  private static final String STAY_DISTINCT =
      ", but it tells a set's elements or a map's keys apart, and some may become equal.";

  private record Target(int index, Step step) {}

  private final WireType stored;
  private final StructCodec<?> current;

  /** For each stored field; null if it is skipped. */
  private final @Nullable Target[] targets;

  private @Nullable Step refusal;

  StructMigration(WireType stored, StructCodec<?> current) {
    this.stored = stored;
    this.current = current;
    targets = new Target[stored.parts.size()];
  }

  void plan(Migration migration, Place place) {
    for (int index = 0; index < current.fields().size(); index++) {
      Field field = current.fields().get(index);
      Place ofField = place.then("." + field.name());
      List<String> sources = sourcesOf(field);
      int source = sources.isEmpty() ? -1 : stored.names.indexOf(sources.get(0));
      if (sources.size() > 1) {
        migration.warn(
            "%s could be any of the stored fields %s, and is read from the first. Of its name and its aliases, keep only the one that you mean; if that is an alias, give the field a new name."
                .formatted(ofField, sources));
      }
      if (source >= 0) {
        targets[source] = new Target(index, plan(migration, source, field, ofField));
      } else if (!field.isOptional()) {
        refusal =
            migration.refuse(
                ofField
                    + " is not in stored frames. Make it Optional or give it a @Default; if it"
                    + " was renamed, name the old field in @StreamField(aliases = ...).");
      }
    }
    for (int source = 0; source < targets.length; source++) {
      if (place.inKey() && targets[source] == null) {
        Place ofField = place.then("." + stored.names.get(source));
        migration.warn(ofField + " is gone" + STAY_DISTINCT + " Put it back.");
      }
    }
  }

  private Step plan(Migration migration, int source, Field field, Place place) {
    WireType type = stored.parts.get(source);
    if (!field.isOptional() || field.codec().kind() == Kind.NULLABLE) {
      return migration.plan(type, field.codec(), place);
    }
    if (place.inKey() && type.kind == Kind.NULLABLE) {
      migration.warn(place + " has a default for null" + STAY_DISTINCT + " Keep it nullable.");
    }
    return migration.plan(type, new NullableCodec<>(field.codec()), place);
  }

  private List<String> sourcesOf(Field field) {
    return Stream.concat(Stream.of(field.name()), field.aliases().stream())
        .filter(stored.names::contains)
        .distinct()
        .toList();
  }

  @Override
  public @Nullable Object read(WireReader in) {
    if (refusal != null) {
      return refusal.read(in);
    }
    in.enter();
    stored.skipFiller(in);
    @Nullable Object[] flat = new Object[current.fields().size()];
    if (current instanceof ClassCodec) {
      Arrays.fill(flat, Field.UNSET);
    }
    for (int source = 0; source < targets.length; source++) {
      Target target = targets[source];
      if (target == null) {
        stored.parts.get(source).skip(in);
      } else {
        flat[target.index] = target.step.read(in);
      }
    }
    in.leave();
    return current.assemble(flat);
  }
}
