package dev.tuplesmith.internal.codec.opaque;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import dev.tuplesmith.internal.codec.value.Hooks;
import java.io.File;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
          Comparator.class,
          UUID.class,
          URI.class,
          InetAddress.class,
          InetSocketAddress.class,
          File.class,
          Pattern.class);

  private final Deque<Object> copies = new ArrayDeque<>();

  private CopyingKryo() {
    setRegistrationRequired(false);
    setAutoReset(false);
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

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // Kryo's signature.
  public Serializer getDefaultSerializer(Class type) {
    Serializer<Object> serializer = super.getDefaultSerializer(type);
    boolean cannotCopy =
        !serializer.isImmutable()
            && Stream.of(serializer.getClass().getMethods())
                .filter(method -> method.getName().equals("copy"))
                .allMatch(method -> method.getDeclaringClass() == Serializer.class);
    return cannotCopy ? new ByBytes(serializer) : serializer;
  }

  @Override
  @SuppressWarnings("rawtypes") // Kryo's signature.
  protected Serializer newDefaultSerializer(Class type) {
    return Hooks.ofJava(type) ? new JavaSerializer() : super.newDefaultSerializer(type);
  }

  /** Copies a value by writing it and reading it back. */
  private static final class ByBytes extends Serializer<Object> {
    private final Serializer<Object> own;

    ByBytes(Serializer<Object> own) {
      this.own = own;
    }

    @Override
    public void write(Kryo kryo, Output output, Object value) {
      own.write(kryo, output, value);
    }

    @Override
    public Object read(Kryo kryo, Input input, Class<?> type) {
      return own.read(kryo, input, type);
    }

    @Override
    public Object copy(Kryo kryo, Object value) {
      // JavaSerializer keeps its streams there.
      kryo.getGraphContext().clear();
      Output bytes = new Output(256, -1);
      write(kryo, bytes, value);
      kryo.getGraphContext().clear();
      return read(kryo, new Input(bytes.toBytes()), value.getClass());
    }
  }

  void put(Object copy) {
    copies.add(copy);
  }

  Object take() {
    return copies.remove();
  }
}
