package dev.tuplesmith.context;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import dev.tuplesmith.wire.WireFormatException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.storm.tuple.Tuple;

/** Storm's message id. It equals Storm's own for the same roots, and has the same bytes. */
public final class MessageId extends org.apache.storm.tuple.MessageId {
  private MessageId(Map<Long, Long> edgesByRoot) {
    super(edgesByRoot);
  }

  /**
   * The id of a tuple emitted with these anchors. As in Storm's collector, each tracked anchor gets
   * a new edge id, which goes by XOR into its ack value and into each of its roots here.
   *
   * @throws IllegalArgumentException if an anchor is not a real tuple, such as a mock
   */
  public static MessageId childOf(Collection<? extends Tuple> anchors, Random random) {
    Map<Long, Long> edgesByRoot = new HashMap<>();
    for (var anchor : anchors.stream().map(MessageId::real).toList()) {
      Set<Long> roots = anchor.getMessageId().getAnchors();
      if (!roots.isEmpty()) {
        long edge = generateId(random);
        anchor.updateAckVal(edge);
        // Not merge: it orders a bucket otherwise than put does, and the bytes follow the order.
        roots.forEach(root -> edgesByRoot.put(root, edgesByRoot.getOrDefault(root, 0L) ^ edge));
      }
    }
    return new MessageId(edgesByRoot);
  }

  private static org.apache.storm.tuple.TupleImpl real(Tuple anchor) {
    if (anchor instanceof org.apache.storm.tuple.TupleImpl tuple) {
      return tuple;
    }
    throw new IllegalArgumentException("Storm anchors only to its TupleImpl, not to " + anchor);
  }

  /**
   * Reads what {@link #serialize} wrote. Memory grows with the bytes that are there, whatever
   * number of roots they claim.
   *
   * @throws WireFormatException if the bytes are truncated or corrupt
   */
  public static MessageId deserialize(Input in) {
    Map<Long, Long> edgesByRoot = new HashMap<>();
    long start = in.total();
    try {
      // Read as an int, a corrupt count could lose its high bits and pass for a small one.
      long count = in.readVarLong(true);
      if (count < 0 || count > Integer.MAX_VALUE) {
        throw new WireFormatException(fault(start, "claims " + count + " roots"));
      }
      while (edgesByRoot.size() < count) {
        long root = in.readLong();
        if (edgesByRoot.put(root, in.readLong()) != null) {
          throw new WireFormatException(fault(start, "has the root " + root + " twice"));
        }
      }
      return new MessageId(edgesByRoot);
    } catch (WireFormatException corrupt) {
      throw corrupt;
    } catch (KryoException e) {
      throw new WireFormatException(
          fault(start, "is cut short after " + edgesByRoot.size() + " roots"), e);
    }
  }

  private static String fault(long start, String problem) {
    return "The message id at byte " + start + " " + problem;
  }
}
