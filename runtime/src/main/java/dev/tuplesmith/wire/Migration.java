package dev.tuplesmith.wire;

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
 * The plan for reading an earlier version of a schema by field name. What cannot be read is listed
 * as a problem, and fails only those frames that hold it.
 */
final class Migration {
  record Pair(StoredType stored, Codec<?> current) {}

  /** Reads one stored value into a form that the current codec accepts. */
  private interface Step {
    @Nullable Object read(WireReader in);
  }

  private final Set<String> problems = new LinkedHashSet<>();
  private final Map<Pair, Step> structs = new HashMap<>();
  private final Deque<Runnable> unplanned = new ArrayDeque<>();
  private final Step root;

  Migration(Descriptor version, StructCodec<?> current) {
    root = struct(version.root(), current, current.toString());
    // A queue and not recursion, since a descriptor may chain any number of structs.
    while (!unplanned.isEmpty()) {
      unplanned.remove().run();
    }
  }

  @Nullable Object read(WireReader in) {
    return root.read(in);
  }

  List<String> problems() {
    return List.copyOf(problems);
  }

  private Step plan(StoredType stored, Codec<?> current, String path) {
    if (stored.kind == Kind.NULLABLE) {
      Step absent =
          current.kind() == Kind.NULLABLE
              ? in -> null
              : refuse(
                  path + " may be null in stored frames. Keep it nullable or give it a @Default.");
      return orElse(plan(stored.parts.get(0), current, path), absent);
    }
    if (current.kind() == Kind.NULLABLE) {
      return plan(stored, current.parts().get(0), path);
    }
    if (stored.kind != current.kind()) {
      return refuseChange(stored, current, path);
    }
    return switch (stored.kind) {
      case SCALAR -> scalar(stored, current, path);
      case LIST, SET, ARRAY -> sequence(stored, current, path);
      case MAP -> map(stored, current, path);
      case ENUM, SEALED -> choice(stored, current, path);
      case STRUCT -> struct(stored, (StructCodec<?>) current, path);
      default -> stored.hasShapeOf(current) ? current::read : refuseChange(stored, current, path);
    };
  }

  private static Step orElse(Step present, Step absent) {
    return in -> in.readBoolean() ? present.read(in) : absent.read(in);
  }

  private Step scalar(StoredType stored, Codec<?> current, String path) {
    Codec<?> earlier = stored.scalar();
    if (earlier != current && !current.isWiderThan(earlier)) {
      return refuseChange(stored, current, path);
    }
    return in -> current.accept(earlier.read(in), 0);
  }

  private Step sequence(StoredType stored, Codec<?> current, String path) {
    if (current instanceof PrimitiveArrayCodec
        && stored.parts.get(0).hasShapeOf(current.parts().get(0))) {
      return current::read;
    }
    Step element = plan(stored.parts.get(0), current.parts().get(0), path + "[]");
    return in -> {
      int count = in.readCount();
      List<@Nullable Object> elements = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        elements.add(element.read(in));
      }
      if (current.kind() == Kind.ARRAY) {
        Object array = Array.newInstance(current.javaType().componentType(), count);
        for (int i = 0; i < count; i++) {
          Array.set(array, i, current.parts().get(0).accept(elements.get(i), 0));
        }
        return array;
      }
      if (current.kind() == Kind.LIST) {
        return elements;
      }
      Set<@Nullable Object> set = new LinkedHashSet<>(elements);
      requireDistinct(set.size(), count, path, in);
      return set;
    };
  }

  private Step map(StoredType stored, Codec<?> current, String path) {
    Step key = plan(stored.parts.get(0), current.parts().get(0), path + "[key]");
    Step value = plan(stored.parts.get(1), current.parts().get(1), path + "[]");
    return in -> {
      int count = in.readCount();
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int i = 0; i < count; i++) {
        entries.put(key.read(in), value.read(in));
      }
      requireDistinct(entries.size(), count, path, in);
      return entries;
    };
  }

  private static void requireDistinct(int distinct, int count, String path, WireReader in) {
    if (distinct != count) {
      throw in.fault(path + " holds elements or keys that are equal in this version");
    }
  }

  private Step choice(StoredType stored, Codec<?> current, String path) {
    List<Step> choices = new ArrayList<>();
    for (int i = 0; i < stored.names.size(); i++) {
      String name = stored.names.get(i);
      int index = current.names().indexOf(name);
      if (index < 0) {
        choices.add(
            refuse(path + " may hold " + name + ", which " + current + " lost. Put it back."));
      } else if (stored.kind == Kind.ENUM) {
        choices.add(in -> current.accept(name, 0));
      } else {
        choices.add(plan(stored.parts.get(i), current.parts().get(index), path + "<" + name + ">"));
      }
    }
    return in -> choices.get(in.readBelow(choices.size(), "a choice of " + current)).read(in);
  }

  private Step struct(StoredType stored, StructCodec<?> current, String path) {
    return structs.computeIfAbsent(
        new Pair(stored, current),
        pair -> {
          StructStep step = new StructStep(stored, current);
          unplanned.add(() -> step.planFields(path));
          return step;
        });
  }

  private Step refuseChange(StoredType stored, Codec<?> current, String path) {
    String now =
        current.kind() == stored.kind && current.kind() != Kind.SCALAR ? current.label() : "";
    return refuse(
        "%s was %s and is now %s. Keep its type, or add a field under a new name."
            .formatted(path, stored, now.isEmpty() ? current : now));
  }

  private Step refuse(String problem) {
    problems.add(problem);
    return in -> {
      throw in.fault(problem);
    };
  }

  /** Reads the stored fields in their order, each into the current field of that name. */
  private final class StructStep implements Step {
    private final StoredType stored;
    private final StructCodec<?> current;
    private final Map<Integer, Step> stepByStored = new HashMap<>();
    private final Map<Integer, Integer> targetByStored = new HashMap<>();
    private final List<Step> missing = new ArrayList<>();

    StructStep(StoredType stored, StructCodec<?> current) {
      this.stored = stored;
      this.current = current;
    }

    void planFields(String path) {
      for (int target = 0; target < current.fields().size(); target++) {
        Field field = current.fields().get(target);
        String fieldPath = path + "." + field.name();
        int source = sourceOf(field);
        if (source >= 0) {
          Codec<?> codec = field.codec();
          boolean takesDefault = field.isOptional() && codec.kind() != Kind.NULLABLE;
          Codec<?> wanted = takesDefault ? Codecs.nullable(codec) : codec;
          stepByStored.put(source, plan(stored.parts.get(source), wanted, fieldPath));
          targetByStored.put(source, target);
        } else if (!field.isOptional()) {
          missing.add(
              refuse(
                  fieldPath
                      + " is not in stored frames. Make it Optional or give it a @Default; if it"
                      + " was renamed, name the old field in @StreamField(aliases = ...)."));
        }
      }
    }

    private int sourceOf(Field field) {
      int source = stored.names.indexOf(field.name());
      for (int i = 0; source < 0 && i < field.aliases().size(); i++) {
        source = stored.names.indexOf(field.aliases().get(i));
      }
      return source;
    }

    @Override
    public Object read(WireReader in) {
      missing.forEach(refusal -> refusal.read(in));
      in.enter();
      stored.skipFiller(in);
      @Nullable Object[] flat = new Object[current.fields().size()];
      for (int source = 0; source < stored.parts.size(); source++) {
        Step step = stepByStored.get(source);
        Integer target = targetByStored.get(source);
        if (step == null || target == null) {
          stored.parts.get(source).skip(in);
        } else {
          flat[target] = step.read(in);
        }
      }
      in.leave();
      return current.assemble(flat);
    }
  }
}
