package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Tally;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Notes the classes inside the values of one stream. It reads objects by their fields and opens
 * only containers whose code it knows, so it runs next to none of the user's.
 */
final class ValueWalk {
  static final int MAX_CLASSES_IN_A_PLACE = 32;

  private static final int MAX_DEPTH = 8;
  private static final int MAX_ELEMENTS = 256;
  private static final int MAX_VALUES_IN_A_FIELD = 2048;
  private static final int MAX_LINES = 2000;

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          try {
            return fieldsOf(type);
          } catch (LinkageError namesAMissingClass) {
            return List.of();
          }
        }
      };

  private final Catalogue types;
  private int linesLeft = MAX_LINES;
  private int valuesLeft;
  private boolean metFleeting;

  ValueWalk(Catalogue types) {
    this.types = types;
  }

  /** The line that counts this value in a place, which is made if the place has room. */
  Tally lineFor(Tally place, @Nullable Object value) {
    return lineFor(place, value, true);
  }

  private Tally lineFor(Tally place, @Nullable Object value, boolean mayGrow) {
    if (value == null) {
      return place.child(Note.NULL);
    }
    Class<?> type =
        value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    String name = Catalogue.nameOf(type);
    Tally known = place.find(Note.CLASS, name);
    if (known != null) {
      return known;
    } else if (!mayGrow || place.size() >= MAX_CLASSES_IN_A_PLACE) {
      return place.child(Note.OTHER);
    }
    linesLeft--;
    types.add(type);
    return place.child(Note.CLASS, name);
  }

  /**
   * Takes the value of a field, and its line. Returns false if it holds a collection that reading
   * may use up.
   */
  boolean lookInto(Tally line, @Nullable Object value) {
    valuesLeft = MAX_VALUES_IN_A_FIELD;
    metFleeting = false;
    lookInto(line, value, 0);
    return !metFleeting;
  }

  private void lookInto(Tally line, @Nullable Object value, int depth) {
    if (value == null || line.note() != Note.CLASS || depth == MAX_DEPTH) {
      return;
    }
    if (value instanceof Object[] array) {
      elements(line, Arrays.asList(array), depth);
    } else if (Containers.isContainer(value)) {
      open(line, value, depth);
    }
    for (Field field : FIELDS.get(value.getClass())) {
      if (valuesLeft > 0 && (linesLeft > 0 || line.find(Note.MEMBER, field.getName()) != null)) {
        note(line.child(Note.MEMBER, field.getName()), read(field, value), depth);
      }
    }
  }

  private void open(Tally line, Object container, int depth) {
    if (!Containers.mayBeOpened(container)) {
      metFleeting |= Containers.mayBeUsedUp(container);
      // A user's class is known by its fields.
      if (!Containers.isUsers(container)) {
        line.child(container instanceof Map ? Note.VALUES : Note.ELEMENTS).child(Note.OTHER).add(1);
      }
    } else if (container instanceof Map<?, ?> map) {
      entries(line, map, depth);
    } else {
      elements(line, (Collection<?>) container, depth);
    }
  }

  private void elements(Tally line, Collection<?> elements, int depth) {
    Tally place = line.child(Note.ELEMENTS);
    each(place, elements::iterator, element -> note(place, element, depth));
  }

  private void entries(Tally line, Map<?, ?> map, int depth) {
    Tally keys = line.child(Note.KEYS);
    Tally values = line.child(Note.VALUES);
    each(
        values,
        () -> map.entrySet().iterator(),
        entry -> {
          note(keys, entry.getKey(), depth);
          note(values, entry.getValue(), depth);
        });
  }

  private <E> void each(Tally place, Supplier<Iterator<E>> start, Consumer<E> action) {
    try {
      Iterator<E> all = start.get();
      for (int seen = 0; seen < MAX_ELEMENTS && valuesLeft > 0 && all.hasNext(); seen++) {
        action.accept(all.next());
      }
    } catch (ConcurrentModificationException changedMeanwhile) {
      // What was seen so far stands.
    } catch (RuntimeException | Error unreadable) {
      place.child(Note.OTHER).add(1);
    }
  }

  private void note(Tally place, @Nullable Object value, int depth) {
    valuesLeft--;
    lookInto(lineFor(place, value, linesLeft > 0).add(1), value, depth + 1);
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(field + " was made accessible", e);
    }
  }

  private static List<Field> fieldsOf(Class<?> type) {
    if (Enum.class.isAssignableFrom(type) || Containers.isLibrarys(type)) {
      return List.of();
    }
    return Typability.fieldsOf(type)
        .filter(field -> !field.getType().isPrimitive() && field.trySetAccessible())
        .toList();
  }
}
