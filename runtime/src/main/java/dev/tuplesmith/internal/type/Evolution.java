package dev.tuplesmith.internal.type;

import dev.tuplesmith.internal.type.Steps.Target;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules for reading another version of a schema by field name. What cannot be read is listed as
 * a problem, and fails only those frames that hold it.
 *
 * @param <S> a step that reads one value
 */
public final class Evolution<S> {
  private static final String STAY_DISTINCT =
      ", but it tells a set's elements or a map's keys apart, and some may become equal.";

  /**
   * Where a value stands in the schema.
   *
   * @param inKey whether it is part of a set's element or a map's key, which must stay distinct
   */
  private record Place(String path, boolean inKey) {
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

  private record Pair(Type stored, Type current, boolean inKey) {}

  private final Steps<S> steps;
  private final Set<String> problems = new LinkedHashSet<>();
  private final Map<Pair, S> defined = new HashMap<>();
  private final Deque<Runnable> unplanned = new ArrayDeque<>();
  private final Review review;
  private final S root;

  /** Takes the name with which the paths in its problems start. */
  public Evolution(Type stored, Type current, String name, Steps<S> steps) {
    this.steps = steps;
    review = new Review(current);
    root = plan(stored, current, new Place(name, false));
    // A queue and not recursion, since a descriptor may chain any number of structs.
    while (!unplanned.isEmpty()) {
      unplanned.remove().run();
    }
  }

  /** The step that reads a whole stored value. */
  public S root() {
    return root;
  }

  /** Each change that leaves some stored value unreadable, and the way out. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** What the change may lose beyond its problems. */
  public Review review() {
    return review;
  }

  /** Whether the two have one encoding, at every depth. */
  public static boolean isUnchanged(Type stored, Type current) {
    Set<Pair> seen = new HashSet<>();
    Deque<Pair> open = new ArrayDeque<>(List.of(new Pair(stored, current, false)));
    while (!open.isEmpty()) {
      Pair pair = open.pop();
      if (!pair.stored.hasShapeOf(pair.current)) {
        return false;
      }
      if (seen.add(pair)) {
        List<? extends Type> parts = pair.current.parts();
        for (int i = 0; i < parts.size(); i++) {
          open.push(new Pair(part(pair.stored, i), parts.get(i).onTheWire(), false));
        }
      }
    }
    return true;
  }

  private S plan(Type stored, Type current, Place place) {
    review.noteRead(place.path, stored);
    if (current.kind() == Kind.ADAPTED) {
      return steps.adapted(current, plan(stored, part(current, 0), place));
    } else if (stored.isNullable()) {
      S absent =
          current.isNullable()
              ? null
              : refuse(
                  place + " may be null in stored frames. Keep it nullable or give it a @Default.");
      return steps.flagged(plan(part(stored, 0), takenForPresent(stored, current), place), absent);
    } else if (current.isNullable()) {
      return plan(stored, part(current, 0), place);
    } else if (stored.kind() == Kind.OPEN || current.kind() == Kind.OPEN) {
      return open(stored, current, place);
    } else if (stored.kind() != current.kind()) {
      return refuseChange(stored, current, place);
    }
    return switch (stored.kind().layout()) {
      case SCALAR ->
          stored.hasShapeOf(current)
                  || Numbers.widens(Labels.classOf(stored), Labels.classOf(current))
              ? steps.scalar(stored, current)
              : refuseChange(stored, current, place);
      case COUNTED -> container(stored, current, place);
      case CONSTANT, CASE, FIELDS -> definition(stored, current, place);
      case BYTES, KRYO, LONG_BYTES ->
          stored.hasShapeOf(current) ? steps.same(current) : refuseChange(stored, current, place);
      case FLAGGED, TAGGED, AS_PART -> throw new IllegalStateException("Planned above");
    };
  }

  /**
   * An empty Optional was stored as a second null, which is the Optional's if there still is one.
   */
  private static Type takenForPresent(Type stored, Type current) {
    boolean stillOptional =
        part(stored, 0).isNullable()
            && current.isNullable()
            && part(current, 0).onTheWire().isNullable();
    return stillOptional ? part(current, 0) : current;
  }

  private S open(Type stored, Type current, Place place) {
    if (stored.kind() != Kind.OPEN) {
      return asExact(stored, current, place);
    }
    S exact =
        stored.parts().isEmpty()
            ? steps.refuse("an open value claims to be of a declared class, but there is none")
            : asExact(part(stored, 0), current, place);
    if (current.kind() != Kind.OPEN) {
      problems.add(
          "%s was %s, and now takes only %s. Keep its type, or add a field under a new name."
              .formatted(place, stored, current));
    }
    return steps.open(current, exact);
  }

  /** Without a declared class to read into, only a scalar says enough about itself. */
  private S asExact(Type stored, Type current, Place place) {
    if (current.kind() != Kind.OPEN) {
      return plan(stored, current, place);
    }
    // Listed subtypes are stored as the cases of a sealed type.
    Type exact =
        stored.kind() == Kind.SEALED && !current.parts().isEmpty()
            ? part(current, 0)
            : current.declaredPart();
    if (exact != null) {
      return plan(stored, exact, place);
    }
    return stored.kind() == Kind.SCALAR && current.admits(Labels.classOf(stored))
        ? steps.scalar(stored, current)
        : refuseChange(stored, current, place);
  }

  private S container(Type stored, Type current, Place place) {
    List<S> parts = new ArrayList<>();
    for (int i = 0; i < stored.parts().size(); i++) {
      Place inside =
          stored.kind() == Kind.MAP && i == 0
              ? place.key("[key]")
              : stored.kind() == Kind.SET ? place.key("[]") : place.then("[]");
      parts.add(plan(part(stored, i), part(current, i), inside));
    }
    return steps.container(stored, current, parts, place.path);
  }

  /** Each is planned once, which also ends the recursion of a recursive type. */
  private S definition(Type stored, Type current, Place place) {
    Pair key = new Pair(stored, current, place.inKey);
    S step = defined.get(key);
    if (step == null) {
      step =
          stored.kind() == Kind.STRUCT
              ? struct(stored, current, place)
              : choice(stored, current, place);
      defined.put(key, step);
    }
    return step;
  }

  private S choice(Type stored, Type current, Place place) {
    List<S> choices = new ArrayList<>();
    List<String> kept = current.names();
    for (String name : stored.names()) {
      int index = kept.indexOf(name);
      if (index < 0) {
        choices.add(
            refuse(place + " may hold " + name + ", which " + current + " lost. Put it back."));
      } else if (stored.parts().isEmpty()) {
        choices.add(steps.constant(current, name));
      } else {
        Place inCase = place.then("<" + name + ">");
        choices.add(plan(part(stored, choices.size()), part(current, index), inCase));
      }
    }
    return steps.choice(current, choices);
  }

  private S struct(Type stored, Type current, Place place) {
    List<String> names = current.names();
    List<List<String>> sources = new ArrayList<>();
    for (int index = 0; index < names.size(); index++) {
      sources.add(
          Stream.concat(Stream.of(names.get(index)), current.aliases(index).stream())
              .filter(stored.names()::contains)
              .distinct()
              .toList());
    }
    List<@Nullable Target<S>> targets =
        new ArrayList<>(Collections.nCopies(stored.parts().size(), null));
    unplanned.add(() -> planFields(stored, current, place, sources, targets));
    for (int index = 0; index < names.size(); index++) {
      if (sources.get(index).isEmpty() && !current.isOptional(index)) {
        return steps.refuse(missing(place.then("." + names.get(index))));
      }
    }
    return steps.struct(stored, current, targets);
  }

  private static String missing(Place field) {
    return field
        + " is not in stored frames. Give it a @Default, or in a record or an interface make it"
        + " Optional. If it was renamed,"
        + " name the old field in @StreamField(aliases = ...).";
  }

  private void planFields(
      Type stored,
      Type current,
      Place place,
      List<List<String>> sources,
      List<@Nullable Target<S>> targets) {
    List<String> names = current.names();
    List<? extends Type> types = current.parts();
    for (int index = 0; index < names.size(); index++) {
      Place ofField = place.then("." + names.get(index));
      List<String> found = sources.get(index);
      if (found.size() > 1) {
        problems.add(
            "%s could be any of the stored fields %s, and is read from the first. Of its name and its aliases, keep only the one that you mean; if that is an alias, give the field a new name."
                .formatted(ofField, found));
      }
      if (!found.isEmpty()) {
        int source = stored.names().indexOf(found.get(0));
        S step = field(part(stored, source), types.get(index), current.isOptional(index), ofField);
        targets.set(source, new Target<>(index, step));
      } else if (!current.isOptional(index)) {
        problems.add(missing(ofField));
      } else {
        review.noteAdded(ofField.path, current, index);
      }
    }
    for (int source = 0; source < targets.size(); source++) {
      String name = stored.names().get(source);
      if (targets.get(source) == null && place.inKey) {
        problems.add(place.then("." + name) + " is gone" + STAY_DISTINCT + " Put it back.");
      } else if (targets.get(source) == null) {
        review.noteGone(place.then("." + name).path, current, name);
      }
    }
  }

  /** A field with a default takes it for a stored null. */
  private S field(Type stored, Type current, boolean isOptional, Place place) {
    if (!isOptional || current.isNullable() || !stored.isNullable()) {
      return plan(stored, current, place);
    }
    if (place.inKey) {
      problems.add(place + " has a default for null" + STAY_DISTINCT + " Keep it nullable.");
    }
    Type inner = part(stored, 0);
    boolean keepsInnerNull = current.onTheWire().isNullable();
    return steps.flagged(field(inner, current, !keepsInnerNull, place), null);
  }

  private static Type part(Type type, int index) {
    return type.parts().get(index);
  }

  private S refuseChange(Type stored, Type current, Place place) {
    String now =
        current.label().isEmpty() || !current.parts().isEmpty()
            ? current.toString()
            : current.label();
    return refuse(
        "%s was %s and is now %s. Keep its type, or add a field under a new name."
            .formatted(place, stored, now));
  }

  private S refuse(String problem) {
    problems.add(problem);
    return steps.refuse(problem);
  }
}
