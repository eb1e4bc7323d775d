package sensors;

import dev.tuplesmith.cluster.redis.Release;
import org.apache.storm.Config;

/** What the untyped topology and its first typed form share. */
abstract class FirstRelease implements Release {
  /** The typed form keeps these, since the tuples that were stored untyped hold their ids. */
  @Override
  public void configure(Config conf) {
    conf.registerSerialization(Place.class);
    conf.registerSerialization(Unit.class);
  }

  static Unit unit(int id) {
    return Unit.values()[id % 2];
  }

  static Place place(int id) {
    return new Place("r" + id, id % 9);
  }
}
