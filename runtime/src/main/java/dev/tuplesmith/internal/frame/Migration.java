package dev.tuplesmith.internal.frame;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Contents;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.builtin.AdaptedCodec;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.shared.SharedMapCodec;
import dev.tuplesmith.internal.codec.value.Collisions;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.WireType;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The plan for reading another version of a schema by field name. What cannot be read is listed as
 * a problem, and fails only those frames that hold it.
 */
public final class Migration {
  /** Reads one stored value into a form that the current codec accepts. */
  interface Step {
    @Nullable Object read(WireReader in);
  }

  /**
   * Where a value stands in the schema.
   *
   * @param inKey whether it is part of a set's element or a map's key, which must stay distinct
   */
  record Place(String path, boolean inKey) {
    private static final int MAX_PATH = 200;

    Place then(String step) {
      String shown = path.length() <= MAX_PATH ? path : path.substring(0, MAX_PATH) + "...";
      return new Place(shown + step, inKey);
    }

    Place key(String step) {
      return new Place(then(step).path, true);
    }

    @Override
    public String toString() {
      return path;
    }
  }

  private record Named(WireType stored, Codec<?> current, boolean inKey) {}

  private final Set<String> problems = new LinkedHashSet<>();
  private final Map<Named, Step> named = new HashMap<>();
  private final Deque<Runnable> unplanned = new ArrayDeque<>();
  private final Step root;

  public Migration(WireType stored, StructCodec<?> current) {
    root = plan(stored, current, new Place(current.toString(), false));
    // A queue and not recursion, since a descriptor may chain any number of structs.
    while (!unplanned.isEmpty()) {
      unplanned.remove().run();
    }
  }

  public @Nullable Object read(WireReader in) {
    return root.read(in);
  }

  public List<String> problems() {
    return List.copyOf(problems);
  }

  Step plan(WireType stored, Codec<?> current, Place place) {
    if (current instanceof AdaptedCodec<?> adapted) {
      Codec<?> wire = adapted.parts().get(0);
      Step step = plan(stored, wire, place);
      return in -> adapted.fromWire(wire.accept(step.read(in), 0));
    }
    if (stored.kind == Kind.NULLABLE) {
      Step absent =
          current.kind() == Kind.NULLABLE
              ? in -> null
              : refuse(
                  place + " may be null in stored frames. Keep it nullable or give it a @Default.");
      Step present = plan(stored.parts.get(0), takenForPresent(stored, current), place);
      return in -> in.readBoolean() ? present.read(in) : absent.read(in);
    }
    if (current.kind() == Kind.NULLABLE) {
      return plan(stored, current.parts().get(0), place);
    }
    if (stored.kind == Kind.OPEN || current.kind() == Kind.OPEN) {
      return OpenMigration.plan(this, stored, current, place);
    }
    if (stored.isShared() || current instanceof SharedCodec) {
      return shared(stored, current, place);
    }
    if (stored.kind != current.kind()) {
      return refuseChange(stored, current, place);
    }
    return switch (stored.kind) {
      case SCALAR -> scalar(stored, current, place);
      case LIST -> list(stored, current, place);
      case ARRAY -> array(stored, current, place);
      case SET -> set(stored, current, place);
      case MAP -> map(stored, current, place);
      case ENUM, SEALED, STRUCT -> definition(stored, current, place);
      case THRIFT, OPAQUE, SERIALIZED, MESSAGE ->
          stored.hasShapeOf(current) ? current::read : refuseChange(stored, current, place);
      case NULLABLE, OPEN, ADAPTED -> throw new IllegalStateException("Planned above");
    };
  }

  /**
   * An empty Optional was stored as a second null, which is the Optional's if there still is one.
   */
  private static Codec<?> takenForPresent(WireType stored, Codec<?> current) {
    boolean stillOptional =
        stored.parts.get(0).kind == Kind.NULLABLE
            && current.kind() == Kind.NULLABLE
            && Contents.onTheWire(current.parts().get(0)).kind() == Kind.NULLABLE;
    return stillOptional ? current.parts().get(0) : current;
  }

  /** A snapshot that is wanted is made from the result, when its struct accepts that. */
  private Step shared(WireType stored, Codec<?> current, Place place) {
    if (stored.kind != current.kind()) {
      return refuseChange(stored, current, place);
    }
    List<Codec<?>> parts = current.parts();
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Place inside =
          stored.kind == Kind.MAP && i == 0
              ? place.key("[key]")
              : stored.kind == Kind.SET ? place.key("[]") : place.then("[]");
      steps.add(plan(stored.parts.get(i), parts.get(i), inside));
    }
    SharedCodec container =
        stored.kind == Kind.MAP
            ? new SharedMapCodec(current.javaType(), parts.get(0), parts.get(1))
            : new SharedCollectionCodec(current.javaType(), parts.get(0));
    return in -> container.migrate(in, stored.isShared(), part -> steps.get(part).read(in));
  }

  private Step scalar(WireType stored, Codec<?> current, Place place) {
    Codec<?> earlier = stored.scalar();
    if (earlier != current && !current.isWiderThan(earlier)) {
      return refuseChange(stored, current, place);
    }
    return in -> current.accept(earlier.read(in), 0);
  }

  private Step list(WireType stored, Codec<?> current, Place place) {
    Step element = plan(stored.parts.get(0), current.parts().get(0), place.then("[]"));
    return in -> {
      int count = in.readCount();
      List<@Nullable Object> elements = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        elements.add(element.read(in));
      }
      return elements;
    };
  }

  private Step array(WireType stored, Codec<?> current, Place place) {
    Codec<?> wanted = current.parts().get(0);
    if (current instanceof PrimitiveArrayCodec && stored.parts.get(0).hasShapeOf(wanted)) {
      return current::read;
    }
    Step element = plan(stored.parts.get(0), wanted, place.then("[]"));
    return in -> {
      int count = in.readCount();
      Object array = Array.newInstance(current.javaType().componentType(), count);
      for (int i = 0; i < count; i++) {
        Array.set(array, i, wanted.accept(element.read(in), 0));
      }
      return array;
    };
  }

  private Step set(WireType stored, Codec<?> current, Place place) {
    Step element = plan(stored.parts.get(0), current.parts().get(0), place.key("[]"));
    return in -> readEntries(in, element, none -> null, place).keySet();
  }

  private Step map(WireType stored, Codec<?> current, Place place) {
    Step key = plan(stored.parts.get(0), current.parts().get(0), place.key("[key]"));
    Step value = plan(stored.parts.get(1), current.parts().get(1), place.then("[]"));
    return in -> readEntries(in, key, value, place);
  }

  private static Map<?, ?> readEntries(WireReader in, Step key, Step value, Place place) {
    int count = in.readCount();
    Collisions collisions = Collisions.among(count);
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      entries.put(collisions.admit(key.read(in)), value.read(in));
      if (entries.size() == i) {
        throw in.fault(place + " holds elements or keys that are equal in this version");
      }
    }
    return entries;
  }

  /** Each is planned once, which also ends the recursion of a recursive type. */
  private Step definition(WireType stored, Codec<?> current, Place place) {
    Named key = new Named(stored, current, place.inKey());
    Step step = named.get(key);
    if (step == null) {
      if (current instanceof StructCodec<?> struct) {
        StructMigration fields = new StructMigration(stored, struct);
        unplanned.add(() -> fields.plan(this, place));
        step = fields;
      } else {
        step = choice(stored, current, place);
      }
      named.put(key, step);
    }
    return step;
  }

  private Step choice(WireType stored, Codec<?> current, Place place) {
    List<Step> choices = new ArrayList<>();
    for (int i = 0; i < stored.names.size(); i++) {
      String name = stored.names.get(i);
      int index = current.names().indexOf(name);
      if (index < 0) {
        choices.add(
            refuse(place + " may hold " + name + ", which " + current + " lost. Put it back."));
      } else if (stored.kind == Kind.ENUM) {
        choices.add(in -> current.accept(name, 0));
      } else {
        Place inCase = place.then("<" + name + ">");
        choices.add(plan(stored.parts.get(i), current.parts().get(index), inCase));
      }
    }
    String what = "a choice of " + current;
    return in -> choices.get(in.readBelow(choices.size(), what)).read(in);
  }

  Step refuseChange(WireType stored, Codec<?> current, Place place) {
    String now =
        current.label().isEmpty() || !current.parts().isEmpty()
            ? current.toString()
            : current.label();
    return refuse(
        "%s was %s and is now %s. Keep its type, or add a field under a new name."
            .formatted(place, stored, now));
  }

  /** Notes a change that makes only some stored values fail, and those elsewhere. */
  void warn(String problem) {
    problems.add(problem);
  }

  Step refuse(String problem) {
    warn(problem);
    return in -> {
      throw in.fault(problem);
    };
  }
}
