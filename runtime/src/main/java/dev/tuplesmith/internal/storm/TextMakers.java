package dev.tuplesmith.internal.storm;

import java.util.Iterator;
import java.util.Set;

/**
 * Knows the code that makes a list's text by iterating over it, and not by its {@code toString}:
 * Log4j, to which Storm passes each emitted list with {@code topology.debug}, and the JDK's
 * reversed view. Local mode wraps the list, so no interface of its own could tell them otherwise.
 * Pinned by {@code DebugLogTest}.
 */
public final class TextMakers {
  private static final String FORMATTER = "org.apache.logging.log4j.message.ParameterFormatter";
  private static final String WRAPPER = "java.util.Collections$Unmodifiable";
  private static final String REVERSED = "java.util.ReverseOrderListView";

  /** This class, the list, and the wrappers that local mode has put around it at each hop. */
  private static final int USUAL_DEPTH = 8;

  private static final StackWalker STACK = StackWalker.getInstance(Set.of(), USUAL_DEPTH);

  private TextMakers() {}

  /** Whether one of them has called the list which calls this. It takes about a microsecond. */
  public static boolean isCaller() {
    return STACK.walk(frames -> makesText(frames.skip(2).iterator()));
  }

  private static boolean makesText(Iterator<StackWalker.StackFrame> callers) {
    while (callers.hasNext()) {
      StackWalker.StackFrame caller = callers.next();
      String code = caller.getClassName();
      if (!code.startsWith(WRAPPER) && !code.startsWith(REVERSED)) {
        return code.equals(FORMATTER);
      } else if (code.startsWith(REVERSED) && caller.getMethodName().equals("toString")) {
        return true;
      }
    }
    return false;
  }
}
