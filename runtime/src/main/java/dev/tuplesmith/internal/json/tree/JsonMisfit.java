package dev.tuplesmith.internal.json.tree;

import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON and a type do not agree. The place, the problem and its detail are kept apart: only the
 * detail and the cause can show what a field holds.
 */
@SuppressWarnings("serial") // It is caught where JSON is read or written.
public final class JsonMisfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * One step of the path.
   *
   * @param key a field's name, a map's key, or an {@code Integer} index
   * @param field null unless the step leads into a field of a struct
   */
  public record Step(Object key, @Nullable Field field) {}

  private final List<Step> path = new ArrayList<>();
  private final String problem;
  private final String detail;
  private final @Nullable Class<?> withheld;

  private JsonMisfit(String problem, String detail, @Nullable Throwable cause) {
    this(problem, detail, cause, null);
  }

  private JsonMisfit(
      String problem, String detail, @Nullable Throwable cause, @Nullable Class<?> withheld) {
    super(cause);
    this.withheld = withheld;
    this.problem = problem;
    this.detail = detail;
  }

  /** The words must not hold any part of a value. */
  public static JsonMisfit of(String problem) {
    return new JsonMisfit(problem, "", null);
  }

  public static JsonMisfit expected(Object what, @Nullable Object json) {
    return new JsonMisfit("expected " + what, ", found " + describe(json), null);
  }

  /** For whatever a codec, a library or a user's code has thrown. */
  public static JsonMisfit from(Exception failure) {
    if (failure instanceof JsonMisfit misfit) {
      return misfit;
    }
    boolean isOurs = failure instanceof InvalidValueException;
    return new JsonMisfit(
        "the value is refused", ": " + (isOurs ? failure.getMessage() : failure), failure);
  }

  private static String describe(@Nullable Object json) {
    if (json instanceof String text) {
      return '"' + Misfits.shorten(text).replaceAll("\\p{Cc}", "?") + '"';
    } else if (json instanceof Map) {
      return "an object";
    } else if (json instanceof List) {
      return "an array";
    }
    return json == null || json instanceof Number || json instanceof Boolean
        ? Misfits.shorten(String.valueOf(json))
        : "a " + json.getClass().getSimpleName();
  }

  /** Puts a map's key or an index before the path. */
  public JsonMisfit within(Object key) {
    return within(key, null);
  }

  public JsonMisfit within(Object key, @Nullable Field field) {
    path.add(0, new Step(key, field));
    return this;
  }

  /** The same fault with no value in it. Its path ends at the first sensitive field. */
  public JsonMisfit withoutValues() {
    Throwable cause = getCause();
    JsonMisfit bare;
    if (withheld != null || cause == null) {
      bare = new JsonMisfit(problem, withheld != null ? detail : "", cause, failureType());
    } else {
      RuntimeException shown = Misfits.withoutValues(cause);
      bare = new JsonMisfit(problem, ": " + shown.getMessage(), shown, cause.getClass());
    }
    for (Step step : path) {
      bare.path.add(step);
      if (step.field() != null && step.field().isSensitive()) {
        break;
      }
    }
    return bare;
  }

  /** Whether {@link #withoutValues} made this. */
  public boolean showsNoValues() {
    return withheld != null;
  }

  /** The class of the exception that this began as. */
  public Class<?> failureType() {
    if (withheld != null) {
      return withheld;
    }
    return getCause() == null ? JsonMisfit.class : getCause().getClass();
  }

  /** For JSON that was read with no schema, where any name may be a key in a sensitive map. */
  public JsonMisfit withoutPath() {
    path.clear();
    return this;
  }

  /** From the outside in. */
  public List<Step> path() {
    return List.copyOf(path);
  }

  /** The path, such as {@code items[2].sku}, and what is wrong there. */
  @Override
  public String getMessage() {
    StringBuilder place = new StringBuilder();
    for (Step step : path) {
      if (step.key() instanceof Integer index) {
        place.append('[').append(index).append(']');
      } else {
        place.append(place.isEmpty() ? "" : ".").append(step.key());
      }
    }
    String shown = Misfits.shorten(place.toString()).replaceAll("\\p{Cc}", "?");
    return (path.isEmpty() ? "" : shown + ": ") + problem + detail;
  }
}
