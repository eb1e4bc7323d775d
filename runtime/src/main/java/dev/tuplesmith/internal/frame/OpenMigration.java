package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.frame.Migration.Place;
import dev.tuplesmith.internal.frame.Migration.Step;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.WireType;
import org.jspecify.annotations.Nullable;

/** Plans the reading of a type that is open in one version or in both. */
final class OpenMigration {
  private OpenMigration() {}

  static Step plan(Migration migration, WireType stored, Codec<?> current, Place place) {
    Codec<?> exact =
        current.kind() != Kind.OPEN ? current : current.parts().stream().findFirst().orElse(null);
    if (stored.kind != Kind.OPEN) {
      return asExact(migration, stored, exact, current, place);
    }
    Step step =
        stored.parts.isEmpty()
            ? stored::exact
            : asExact(migration, stored.parts.get(0), exact, current, place);
    if (current instanceof OpenCodec open) {
      return in -> open.migrate(in, step::read);
    }
    migration.warn(
        "%s was %s, and now takes only %s. Keep its type, or add a field under a new name."
            .formatted(place, stored, current));
    OpenCodec narrowed = new OpenCodec(current.javaType(), null);
    return in -> narrowed.migrate(in, step::read);
  }

  /** Without a declared class to read into, only a scalar says enough about itself. */
  private static Step asExact(
      Migration migration,
      WireType stored,
      @Nullable Codec<?> exact,
      Codec<?> current,
      Place place) {
    if (exact != null) {
      return migration.plan(stored, exact, place);
    }
    return stored.kind == Kind.SCALAR
            && current.javaType().isAssignableFrom(stored.scalar().javaType())
        ? stored.scalar()::read
        : migration.refuseChange(stored, current, place);
  }
}
