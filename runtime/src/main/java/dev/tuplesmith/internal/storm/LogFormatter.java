package dev.tuplesmith.internal.storm;

import java.util.Set;

/**
 * With {@code topology.debug}, Storm passes an emitted list to Log4j, which does not ask it for its
 * {@code toString} but iterates over it. Pinned by {@code DebugLogTest}.
 */
public final class LogFormatter {
  private static final String FORMATTER = "org.apache.logging.log4j.message.ParameterFormatter";

  /** This class, the list, and the wrappers that local mode has put around it at each hop. */
  private static final int USUAL_DEPTH = 8;

  private static final StackWalker STACK = StackWalker.getInstance(Set.of(), USUAL_DEPTH);

  private LogFormatter() {}

  /**
   * Whether it is Log4j that has called the list which calls this. It takes about a microsecond.
   */
  public static boolean isCaller() {
    return STACK.walk(
        frames ->
            frames
                .skip(2)
                .map(StackWalker.StackFrame::getClassName)
                .dropWhile(caller -> caller.startsWith("java.util.Collections$Unmodifiable"))
                .findFirst()
                .filter(FORMATTER::equals)
                .isPresent());
  }
}
