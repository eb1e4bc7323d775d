package dev.tuplesmith.internal.codec.opaque;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import java.io.File;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * The Kryo of a deep copy, which writes a value and reads it back. No topology's registrations are
 * at hand, so what Kryo would write is copied instead, and waits here for the reader.
 */
public final class CopyingKryo extends Kryo {
  /** Making a Kryo costs more than most copies. */
  private static final ThreadLocal<@Nullable CopyingKryo> IDLE = new ThreadLocal<>();

  /** Kryo does not know that these never change, and cannot reach their fields to copy them. */
  private static final List<Class<?>> IMMUTABLE =
      List.of(
          UUID.class,
          URI.class,
          InetAddress.class,
          InetSocketAddress.class,
          File.class,
          Pattern.class);

  private final Deque<Object> copies = new ArrayDeque<>();

  private CopyingKryo() {
    setRegistrationRequired(false);
    setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
    JavaSerializer sharing = new JavaSerializer();
    sharing.setImmutable(true);
    IMMUTABLE.forEach(type -> addDefaultSerializer(type, sharing));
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
