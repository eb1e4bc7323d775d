package dev.tuplesmith.internal.frame;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.WriteFault;
import dev.tuplesmith.internal.codec.opaque.CopyingKryo;
import dev.tuplesmith.internal.codec.value.DeepStack;

/**
 * Writes the frames in which each struct starts with a tag. Most workers never load this class, and
 * the JIT then leaves the way here out of the code for the other frames.
 */
public final class TaggedFrames {
  private TaggedFrames() {}

  /** Takes an accepted value of a schema that has been verified. */
  public static void write(Definition<?> schema, Kryo kryo, Output output, Object value) {
    try {
      WireWriter out = WireWriter.tagged(kryo, output, schema.fingerprint());
      schema.codec().erased().write(out, value);
      out.finish();
    } catch (RuntimeException e) {
      throw WriteFault.explain(kryo, schema.codec(), value, e);
    } catch (DeepStack.Needed deep) {
      // The Kryo of a copy has kept parts of the first try, so there the whole copy starts again.
      if (kryo instanceof CopyingKryo) {
        throw deep;
      }
      DeepStack.run(
          () -> {
            write(schema, kryo, output, value);
            return output;
          });
    }
  }
}
