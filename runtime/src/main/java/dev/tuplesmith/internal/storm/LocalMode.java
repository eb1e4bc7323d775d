package dev.tuplesmith.internal.storm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * In local mode, Storm's tuple hides the emitted list in {@code Collections.unmodifiableList}.
 * Pinned by {@code TypedFrameTest}.
 */
public final class LocalMode {
  private static final Class<?> WRAPPER =
      Collections.unmodifiableList(new ArrayList<>()).getClass();

  private LocalMode() {}

  /** The wrapper hands this one call on to the list inside. Null if the values are not wrapped. */
  public static @Nullable Spliterator<?> spliteratorInside(List<?> values) {
    return values.getClass() == WRAPPER ? values.spliterator() : null;
  }
}
