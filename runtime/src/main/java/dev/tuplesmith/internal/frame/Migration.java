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
import dev.tuplesmith.internal.codec.shared.Origin;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.shared.SharedMapCodec;
import dev.tuplesmith.internal.type.Evolution;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.Steps;
import dev.tuplesmith.internal.type.Type;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    // It is asked only when two equal keys are met, since it walks all that the keys hold.
    BooleanSupplier isUnchanged =
        () ->
            stored.kind() == current.kind()
                && Evolution.isUnchanged(stored.parts().get(0), current.parts().get(0).onTheWire());
    return new Step() {
      private @Nullable SharedCodec shared;

      @Override
      public Object read(WireReader in) {
        int flavor = SharedCodec.readFlavor(in, stored.hasFlavor());
        SharedCodec known = shared != null ? shared : sharedFormOf(codec(current));
        shared = known;
        Object read = known.migrate(in, flavor, place, isUnchanged, i -> parts.get(i).read(in));
        return flavor == WireReader.NO_MARK && !current.hasFlavor() ? unmarked(read) : read;
      }
    };
  }

  /** Nothing says of which class a set or a map with no mark was. */
  private static Object unmarked(Object container) {
    if (container instanceof Map<?, ?> map) {
      return new SnapshotMap<>(map, null, null);
    }
    return container instanceof Set<?> set ? new SnapshotSet<>(set, null, null) : container;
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
      if (Origin.isLeftToKryo(in.readMark())) {
        return Origin.readByKryo(in, Object[].class);
      }
      int count = in.readCount();
      Object array = Array.newInstance(codec(current).javaType().componentType(), count);
      for (int i = 0; i < count; i++) {
        Array.set(array, i, codec(wanted).accept(element.read(in), 0));
      }
      return array;
    };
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
