package dev.tuplesmith.internal.storm;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.storm.utils.Utils;

/**
 * A deserialized copy, with every object in it. Storm's wrappers keep the user's bolt in private
 * fields; watching it go by finds it without reflection. Pinned by {@code StormInsidesTest}.
 */
public final class ObjectGraph {
  /** Each comes after the objects that it holds. */
  private final List<Object> objects = new ArrayList<>();

  private final Object root;

  public ObjectGraph(byte[] serialized) throws IOException, ClassNotFoundException {
    root = read(serialized, objects);
  }

  private static Object read(byte[] serialized, List<Object> seen)
      throws IOException, ClassNotFoundException {
    try (ObjectInputStream in = new Watcher(serialized, seen)) {
      return in.readObject();
    } catch (ClassNotFoundException notInOurLoader) {
      // Storm may have been given a class loader for this, which it shows to nobody.
      try {
        seen.clear();
        seen.add(Utils.javaDeserialize(serialized, Object.class));
        return seen.get(0);
      } catch (RuntimeException norInStorms) {
        throw notInOurLoader;
      }
    }
  }

  public Object root() {
    return root;
  }

  /** All of its objects, each after those that it holds. */
  public List<Object> objects() {
    return Collections.unmodifiableList(objects);
  }

  /** The object of this type that is nearest to the root, if one holds the others. */
  public <T> Optional<T> outermost(Class<T> type) {
    return objects.stream()
        .filter(type::isInstance)
        .reduce((inner, outer) -> outer)
        .map(type::cast);
  }

  private static final class Watcher extends ObjectInputStream {
    private final List<Object> seen;

    Watcher(byte[] serialized, List<Object> seen) throws IOException {
      super(new ByteArrayInputStream(serialized));
      this.seen = seen;
      enableResolveObject(true);
    }

    /** A build tool keeps the topology's classes in the thread's loader, apart from ours. */
    @Override
    protected Class<?> resolveClass(ObjectStreamClass type)
        throws IOException, ClassNotFoundException {
      try {
        return super.resolveClass(type);
      } catch (ClassNotFoundException notInOurLoader) {
        return Class.forName(type.getName(), false, Thread.currentThread().getContextClassLoader());
      }
    }

    @Override
    protected Object resolveObject(Object object) {
      seen.add(object);
      return object;
    }
  }
}
