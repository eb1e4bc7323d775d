package dev.tuplesmith.wire;

import com.esotericsoftware.kryo.KryoException;

/**
 * A frame, descriptor or message id cannot be read: it is truncated or corrupt, or of a version
 * that this build does not know. The message says what is wrong and where.
 */
public final class WireFormatException extends KryoException {
  private static final long serialVersionUID = 1;

  /** Creates the exception with a message that says what is wrong and where. */
  public WireFormatException(String message) {
    super(message);
  }

  /**
   * Creates the exception for a failure of other code, which it keeps as a suppressed exception.
   * Were an {@code IOException} among its causes, Storm would swallow it and drop other tuples.
   */
  public WireFormatException(String message, Throwable failure) {
    super(message);
    addSuppressed(failure);
  }
}
