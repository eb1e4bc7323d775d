package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * The Kryo of a deep copy, which writes a value and reads it back. No topology's registrations are
 * at hand, so what Kryo would write is copied instead, and waits here for the reader.
 */
public final class CopyingKryo extends Kryo {
  /** Making a Kryo costs more than most copies. */
  private static final ThreadLocal<@Nullable CopyingKryo> IDLE = new ThreadLocal<>();

  private final Deque<Object> copies = new ArrayDeque<>();

  private CopyingKryo() {
    setRegistrationRequired(false);
    setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
  }

  /** Lends a Kryo to the work. An adapter or a copier may make a copy of its own meanwhile. */
  public static <R> R lend(Function<Kryo, R> work) {
    CopyingKryo kryo = Objects.requireNonNullElseGet(IDLE.get(), CopyingKryo::new);
    IDLE.set(null);
    R result = work.apply(kryo);
    IDLE.set(kryo);
    return result;
  }

  void put(Object copy) {
    copies.add(copy);
  }

  Object take() {
    return copies.remove();
  }
}
