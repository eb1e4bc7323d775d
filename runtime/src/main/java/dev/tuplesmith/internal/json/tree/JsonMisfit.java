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
  private record Step(Object key, @Nullable Field field) {}

  private final List<Step> path = new ArrayList<>();
  private final String problem;
  private final String detail;

  private JsonMisfit(String problem, String detail, @Nullable Throwable cause) {
    super(cause);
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
    if (cause == null) {
      bare = new JsonMisfit(problem, "", null);
    } else {
      RuntimeException shown = Misfits.withoutValues(cause);
      bare = new JsonMisfit(problem, ": " + shown.getMessage(), shown);
    }
    for (Step step : path) {
      bare.path.add(step);
      if (step.field() != null && step.field().isSensitive()) {
        break;
      }
    }
    return bare;
  }

  /**
   * For a part that may stand in a sensitive field, where a name in the path may be a map's key.
   */
  public JsonMisfit withoutPath() {
    path.clear();
    return this;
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
