package dev.tuplesmith.internal.storm;

import com.esotericsoftware.kryo.Kryo;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.serialization.SerializationFactory;

/** A second copy of Storm's serialization classes, which finds no service file of ours. */
final class StockStorm extends URLClassLoader {
  interface Writer {
    byte[] write(List<Object> values) throws ReflectiveOperationException;
  }

  StockStorm() {
    super(
        new URL[] {SerializationFactory.class.getProtectionDomain().getCodeSource().getLocation()},
        StockStorm.class.getClassLoader());
  }

  Kryo kryo(Map<String, Object> conf) throws ReflectiveOperationException {
    return (Kryo)
        initialized(SerializationFactory.class).getMethod("getKryo", Map.class).invoke(null, conf);
  }

  Writer writer(Map<String, Object> conf) throws ReflectiveOperationException {
    initialized(SerializationFactory.class);
    Class<?> type = initialized(KryoValuesSerializer.class);
    Object serializer = type.getConstructor(Map.class).newInstance(conf);
    Method serialize = type.getMethod("serialize", List.class);
    return values -> (byte[]) serialize.invoke(serializer, values);
  }

  /** Storm looks for services through the context loader of the thread that initializes it. */
  private Class<?> initialized(Class<?> original) throws ClassNotFoundException {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(this);
    try {
      return Class.forName(original.getName(), true, this);
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(SerializationFactory.class.getName())
        && !name.equals(KryoValuesSerializer.class.getName())) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith("META-INF/services/")
        ? Collections.emptyEnumeration()
        : super.getResources(name);
  }
}
