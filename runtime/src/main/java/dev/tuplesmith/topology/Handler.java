package dev.tuplesmith.topology;

import dev.tuplesmith.Schema;
import dev.tuplesmith.internal.component.Reading;
import dev.tuplesmith.internal.component.dispatch.Declarations;
import dev.tuplesmith.internal.component.dispatch.Handling;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A handler of a {@link TypedBolt}. Narrow it where field names alone do not tell inputs apart: of
 * the handlers that fit an input, the narrowest gets it.
 *
 * @param <T> the schema's type
 */
public final class Handler<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final transient Declarations owner;
  private final transient BiConsumer<? super T, Tuple> action;
  private final transient List<Checked.ErrorHook<? super T>> errorHooks = new ArrayList<>();
  private final Schema<T> schema;
  private final boolean manual;
  private @Nullable String component;
  private @Nullable String streamId;

  Handler(
      Declarations owner, Schema<T> schema, BiConsumer<? super T, Tuple> action, boolean manual) {
    this.owner = owner;
    this.schema = Objects.requireNonNull(schema);
    this.action = Objects.requireNonNull(action);
    this.manual = manual;
  }

  /** Narrows this handler to inputs from one component, and returns it. */
  public Handler<T> fromComponent(String componentId) {
    component = narrow("component", component, componentId);
    return this;
  }

  /** Narrows this handler to inputs on streams with one id, and returns it. */
  public Handler<T> fromStream(String id) {
    streamId = narrow("stream", streamId, id);
    return this;
  }

  /**
   * As {@link BoltDefinition#onError}, but for this handler alone, and so with the value's type.
   * The bolt's own hooks then do not run for it.
   *
   * @throws IllegalStateException if this is a manual handler
   */
  public Handler<T> onError(Checked.ErrorHook<? super T> hook) {
    Declarations.requireOpen(owner);
    if (manual) {
      throw new IllegalStateException(
          "The handler of %s is manual, and may have acked its tuple. Catch its exceptions in it"
              .formatted(this));
    }
    errorHooks.add(Objects.requireNonNull(hook));
    return this;
  }

  private String narrow(String what, @Nullable String earlier, String id) {
    Declarations.requireOpen(owner);
    Objects.requireNonNull(id, () -> "A " + what + "'s id must not be null");
    if (earlier != null) {
      throw new IllegalStateException(
          "The handler of %s cannot name the %s '%s' too. Add a handler for each"
              .formatted(this, what, id));
    }
    return id;
  }

  Handling<T> handling(List<Checked.ErrorHook<Object>> boltsHooks) {
    List<Handling.ErrorHook<? super T>> hooks = new ArrayList<>();
    for (Checked.ErrorHook<? super T> hook : errorHooks.isEmpty() ? boltsHooks : errorHooks) {
      hooks.add((Handling.ErrorHook<T>) hook::accept);
    }
    return new Handling<>(schema, component, streamId, action, manual, hooks);
  }

  /** The schema, and the source that it is narrowed to. */
  @Override
  public String toString() {
    return new Reading(schema, component, streamId).asHandler();
  }
}
