package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.storm.Config;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.utils.Utils;

/** Storm's serializer of a tuple's values, as two workers that run one schema's jar hold it. */
public final class Wire<T> {
  private static final Map<String, Object> DEFAULTS = Utils.readDefaultConfig();

  private final Schema<T> schema;
  private final KryoValuesSerializer sender;
  private final KryoValuesDeserializer receiver;

  /** The classes are registered with the topology's Kryo. */
  public Wire(Schema<T> schema, Class<?>... registered) {
    Map<String, Object> conf = new HashMap<>(DEFAULTS);
    List.of(registered).forEach(type -> Config.registerSerialization(conf, type));
    this.schema = schema;
    sender = new KryoValuesSerializer(conf);
    receiver = new KryoValuesDeserializer(conf);
  }

  /** Asserts that an equal value arrives, and returns that. */
  public static <T> T assertCrosses(Schema<T> schema, T value, Class<?>... registered) {
    T received = new Wire<>(schema, registered).send(value);
    assertThat(received).isEqualTo(value);
    return received;
  }

  /** Asserts that a value arrives with the same fields at every depth, and returns that. */
  public static <T> T assertFieldsCross(Schema<T> schema, T value, Class<?>... registered) {
    T received = new Wire<>(schema, registered).send(value);
    assertThat(Dump.of(received)).isEqualTo(Dump.of(value));
    return received;
  }

  public static String descriptorOf(Schema<?> schema) {
    String file = "META-INF/tuplesmith/%08x".formatted(schema.fingerprint());
    try (InputStream in = schema.codec().javaType().getClassLoader().getResourceAsStream(file)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each field's type, with {@code ?} after what may be null. */
  public static List<String> typesOf(Schema<?> schema) {
    return schema.codec().parts().stream().map(Object::toString).toList();
  }

  /** Runs with the context class loader that a worker would have, which knows the user's class. */
  static <R> R inWorker(Class<?> usersClass, Callable<R> work) throws Exception {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(usersClass.getClassLoader());
    try {
      return work.call();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  public T send(T value) {
    List<Object> received = receiver.deserialize(sender.serialize(schema.values(value)));
    assertThat(received).isInstanceOf(TypedValues.class);
    return schema.from(received);
  }

  /** The frame of the value that has these fields. */
  byte[] write(List<?> fields) {
    return sender.serialize(schema.values(schema.from(fields)));
  }

  T read(byte[] frame) throws Exception {
    return inWorker(schema.codec().javaType(), () -> schema.from(receiver.deserialize(frame)));
  }

  /** Sends each value as a frame, and also reads it from the list that untyped code would copy. */
  @SuppressWarnings("unchecked") // The values are made from the schema's own type.
  public void assertRandomValuesComeBack(long seed, int count) throws Exception {
    Class<?> type = schema.codec().javaType();
    RandomValues values = new RandomValues(seed);
    for (int i = 0; i < count; i++) {
      T sent = (T) values.next(type);
      String exactly = Dump.of(sent);
      TypedValues<T> emitted = schema.values(sent);
      T received = inWorker(type, () -> send(sent));

      assertThat(Dump.of(received)).isEqualTo(exactly);
      assertThat(Dump.of(schema.from(new ArrayList<>(emitted)))).isEqualTo(exactly);
      assertThat(schema.codec().equal(received, emitted.value())).as(exactly).isTrue();
      if (type.isInterface()) {
        assertThat(received).isEqualTo(emitted.value()).hasSameHashCodeAs(emitted.value());
        assertThat(received.hashCode()).isEqualTo(schema.codec().hash(received));
      }
    }
  }
}
