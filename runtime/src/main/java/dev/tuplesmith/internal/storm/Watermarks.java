package dev.tuplesmith.internal.storm;

import java.lang.reflect.Field;
import org.apache.storm.task.IBolt;
import org.apache.storm.topology.StatefulBoltExecutor;
import org.apache.storm.topology.WindowedBoltExecutor;
import org.jspecify.annotations.Nullable;

/** Runs by hand what Storm runs on a timer, and offers no public way to call. */
public final class Watermarks {
  private Watermarks() {}

  public static void advance(IBolt bolt) {
    Object executor =
        bolt instanceof StatefulBoltExecutor<?>
            ? read(StatefulBoltExecutor.class, "bolt", bolt)
            : bolt;
    if (!(executor instanceof WindowedBoltExecutor
        && read(WindowedBoltExecutor.class, "waterMarkEventGenerator", executor)
            instanceof Runnable generator)) {
      throw new IllegalStateException(
          "Only a windowed bolt with a timestamp field or extractor has watermarks");
    }
    generator.run();
  }

  private static @Nullable Object read(Class<?> owner, String name, Object instance) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(instance);
    } catch (ReflectiveOperationException e) {
      throw new UnsupportedOperationException("This version of Storm hides its watermarks", e);
    }
  }
}
