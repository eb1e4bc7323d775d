package dev.tuplesmith.internal.frame;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import dev.tuplesmith.internal.codec.bytes.Header;
import dev.tuplesmith.wire.SnapshotList;
import dev.tuplesmith.wire.SnapshotMap;
import dev.tuplesmith.wire.SnapshotSet;
import dev.tuplesmith.wire.Snapshots;

/**
 * Registers this library's classes at fixed ids, far above those that Kryo hands out, so that a
 * user's ids never shift. The ids are part of the stored format.
 */
public final class KryoIds {
  private static final int TYPED_VALUES = Header.KRYO_ID;
  private static final int SNAPSHOT_LIST = 16001;
  private static final int SNAPSHOT_SET = 16002;
  private static final int SNAPSHOT_MAP = 16003;

  private KryoIds() {}

  /** Registers the class of typed values and the snapshot collections, unless they already are. */
  public static <V> void registerAll(Kryo kryo, Class<?> typedValues, Serializer<V> serializer) {
    register(kryo, typedValues, serializer, TYPED_VALUES);
    register(kryo, SnapshotList.class, new Snapshots.ListSerializer(), SNAPSHOT_LIST);
    register(kryo, SnapshotSet.class, new Snapshots.SetSerializer(), SNAPSHOT_SET);
    register(kryo, SnapshotMap.class, new Snapshots.MapSerializer(), SNAPSHOT_MAP);
  }

  private static void register(Kryo kryo, Class<?> type, Serializer<?> serializer, int id) {
    if (kryo.getClassResolver().getRegistration(type) != null) {
      return;
    }
    Registration holder = kryo.getRegistration(id);
    if (holder != null) {
      throw new IllegalStateException(
          "Tuplesmith needs the Kryo ids %d to %d, but %s has %d. Give it another."
              .formatted(TYPED_VALUES, SNAPSHOT_MAP, holder.getType().getName(), id));
    }
    kryo.register(type, serializer, id);
  }
}
