package dev.tuplesmith.internal.batch;

import java.util.List;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.utils.Utils;

/** Lets tests in other packages read a batch as a bolt does. */
public final class Batches {
  private Batches() {}

  public static List<List<Object>> read(List<Object> tuple) {
    return Batch.in(tuple).read(new KryoValuesDeserializer(Utils.readDefaultConfig()));
  }
}
