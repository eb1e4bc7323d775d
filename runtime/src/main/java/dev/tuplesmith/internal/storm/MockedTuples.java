package dev.tuplesmith.internal.storm;

import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.storm.tuple.ITuple;
import org.jspecify.annotations.Nullable;

/**
 * Reads the mocks of tuples that bolts' unit tests use, so that typing a bolt leaves its tests
 * passing. Pinned by {@code PortCommandTest}.
 */
public final class MockedTuples {
  private static final Map<Class<?>, BiFunction<ITuple, String, @Nullable Object>> GETTERS =
      Map.of(
          byte[].class, ITuple::getBinaryByField,
          Boolean.class, ITuple::getBooleanByField,
          Byte.class, ITuple::getByteByField,
          Short.class, ITuple::getShortByField,
          Integer.class, ITuple::getIntegerByField,
          Long.class, ITuple::getLongByField,
          Float.class, ITuple::getFloatByField,
          Double.class, ITuple::getDoubleByField);

  private MockedTuples() {}

  /** What the mock gives for the name, as an object or through the getter of this type. */
  public static @Nullable Object get(ITuple mock, String name, Class<?> type) {
    Object value = mock.getValueByField(name);
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    return value != null
        ? value
        : GETTERS.getOrDefault(boxed, ITuple::getStringByField).apply(mock, name);
  }
}
