package dev.tuplesmith.internal.codec.value;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Threads for the rare value that is nested too deep for the stack of a worker's own. */
public final class DeepStack {
  /** How many levels any thread has room for. */
  public static final int SHALLOW = 100;

  /** Only what is used of it takes memory. */
  private static final long STACK_BYTES = 64L << 20;

  private static final Executor THREADS = Executors.newCachedThreadPool(Roomy::new);

  private static final class Roomy extends Thread {
    Roomy(Runnable work) {
      super(null, work, "tuplesmith-deep-values", STACK_BYTES, false);
      setDaemon(true);
    }
  }

  /**
   * Tells whoever began to write or read a frame to do it again, through {@link #run}. It is an
   * error so that nothing on the way takes it for a fault of the value.
   */
  public static final class Needed extends Error {
    private static final long serialVersionUID = 1;

    private Needed() {
      super(null, null, false, false);
    }
  }

  private DeepStack() {}

  /** Whether this thread may go on at this level. */
  public static boolean hasRoomFor(int level) {
    return level <= SHALLOW || Thread.currentThread() instanceof Roomy;
  }

  public static void require(int level) {
    if (!hasRoomFor(level)) {
      throw new Needed();
    }
  }

  /** Does the work here, and all over again through {@link #run} if it throws {@link Needed}. */
  public static <R extends @Nullable Object> R ifNeeded(Supplier<R> work) {
    try {
      return work.get();
    } catch (Needed deep) {
      return run(work);
    }
  }

  /** Does the work on a thread with a large stack, and waits for it. */
  public static <R extends @Nullable Object> R run(Supplier<R> work) {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    Supplier<R> asTheCaller =
        () -> {
          Thread.currentThread().setContextClassLoader(loader);
          return work.get();
        };
    try {
      return CompletableFuture.supplyAsync(asTheCaller, THREADS).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
