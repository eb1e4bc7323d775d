package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.builtin.BufferCodec;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.shared.SharedMapCodec;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.type.Evolution;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Steps;
import dev.tuplesmith.internal.type.Type;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps that read another version's bytes. A step takes the current type for a codec only when
 * it runs, so any two types can be compared with these.
 */
public final class Migration implements Steps<Migration.Step> {
  /** Reads one stored value into a form that the current codec accepts. */
  public interface Step {
    @Nullable Object read(WireReader in);
  }

  private Migration() {}

  public static Evolution<Step> plan(Type stored, Type current, String name) {
    return new Evolution<>(stored, current, name, new Migration());
  }

  private static Codec<?> codec(Type current) {
    return (Codec<?>) current;
  }

  @Override
  public Step refuse(String problem) {
    return in -> {
      throw in.fault(problem);
    };
  }

  @Override
  public Step same(Type current) {
    return in -> codec(current).read(in);
  }

  @Override
  public Step scalar(Type stored, Type current) {
    Codec<?> earlier = Scalars.of(stored);
    return in -> codec(current).accept(earlier.read(in), 0);
  }

  @Override
  public Step adapted(Type current, Step wire) {
    if (current instanceof BufferCodec buffers) {
      return in -> buffers.read(in, wire::read);
    }
    Type wireType = current.parts().get(0);
    return in -> ((AdaptedCodec<?>) current).fromWire(codec(wireType).accept(wire.read(in), 0));
  }

  @Override
  public Step flagged(Step present, @Nullable Step absent) {
    return in -> in.readBoolean() ? present.read(in) : absent == null ? null : absent.read(in);
  }

  @Override
  public Step container(Type stored, Type current, List<Step> parts, String place) {
    if (stored.kind() == Kind.ARRAY) {
      return array(stored, current, parts.get(0));
    }
    // Keys that were equal as they were sent merge, as they do when no version has changed.
    // It is asked only when two are met, since it walks all that the keys hold.
    BooleanSupplier mayMerge =
        () -> Evolution.isUnchanged(stored.parts().get(0), current.parts().get(0).onTheWire());
    return new Step() {
      private @Nullable SharedCodec shared;

      @Override
      public Object read(WireReader in) {
        int flavor = SharedCodec.readFlavor(in, stored.hasFlavor());
        if (flavor == WireReader.NO_MARK && !current.hasFlavor()) {
          return readUnmarked(in, stored.kind(), parts, place, mayMerge);
        }
        SharedCodec known = shared != null ? shared : sharedFormOf(codec(current));
        shared = known;
        return known.migrate(in, flavor, mayMerge, part -> parts.get(part).read(in));
      }
    };
  }

  private static Object readUnmarked(
      WireReader in, Kind kind, List<Step> parts, String place, BooleanSupplier mayMerge) {
    if (kind == Kind.MAP) {
      return new SnapshotMap<>(
          readEntries(in, parts.get(0), parts.get(1), place, mayMerge), null, null);
    }
    return kind == Kind.SET
        ? new SnapshotSet<>(
            readEntries(in, parts.get(0), none -> null, place, mayMerge).keySet(), null, null)
        : readList(in, parts.get(0));
  }

  /** A snapshot that is wanted is made from the result, when its struct accepts that. */
  private static SharedCodec sharedFormOf(Codec<?> current) {
    List<Codec<?>> parts = current.parts();
    return parts.size() == 2
        ? new SharedMapCodec(current.javaType(), parts.get(0), parts.get(1))
        : new SharedCollectionCodec(current.javaType(), parts.get(0));
  }

  private Step array(Type stored, Type current, Step element) {
    Type wanted = current.parts().get(0);
    if (current instanceof PrimitiveArrayCodec && stored.parts().get(0).hasShapeOf(wanted)) {
      return same(current);
    }
    return in -> {
      in.readMark();
      int count = in.readCount();
      Object array = Array.newInstance(codec(current).javaType().componentType(), count);
      for (int i = 0; i < count; i++) {
        Array.set(array, i, codec(wanted).accept(element.read(in), 0));
      }
      return array;
    };
  }

  private static List<?> readList(WireReader in, Step element) {
    int count = in.readCount();
    List<@Nullable Object> elements = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      elements.add(element.read(in));
    }
    return elements;
  }

  private static Map<?, ?> readEntries(
      WireReader in, Step key, Step value, String place, BooleanSupplier mayMerge) {
    int count = in.readCount();
    Collisions collisions = Collisions.among(count);
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      entries.put(collisions.admit(key.read(in)), value.read(in));
    }
    if (entries.size() < count && !mayMerge.getAsBoolean()) {
      throw in.fault(place + " holds elements or keys that are equal in this version");
    }
    return entries;
  }

  @Override
  public Step constant(Type current, String name) {
    return in -> codec(current).accept(name, 0);
  }

  @Override
  public Step choice(Type current, List<Step> choices) {
    String what = "a choice of " + current;
    return in -> choices.get(in.readBelow(choices.size(), what)).read(in);
  }

  @Override
  public Step open(Type current, Step exact) {
    return in ->
        (current instanceof OpenCodec open ? open : new OpenCodec(codec(current).javaType(), null))
            .migrate(in, exact::read);
  }

  @Override
  public Step struct(Type stored, Type current, List<@Nullable Target<Step>> targets) {
    return in -> readFields(in, stored, (StructCodec<?>) current, targets);
  }

  private static Object readFields(
      WireReader in, Type stored, StructCodec<?> current, List<@Nullable Target<Step>> targets) {
    Object open = current.readAsOpen(in);
    if (open != null) {
      return open;
    }
    in.enter();
    Skipping.skipFiller(stored, in);
    @Nullable Object[] flat = new Object[current.fields().size()];
    if (current.isShared()) {
      Arrays.fill(flat, Field.UNSET);
    }
    for (int source = 0; source < targets.size(); source++) {
      Target<Step> target = targets.get(source);
      if (target == null) {
        Skipping.skip(stored.parts().get(source), in);
      } else {
        flat[target.index()] = target.step().read(in);
      }
    }
    in.leave();
    return current.assemble(flat);
  }
}
