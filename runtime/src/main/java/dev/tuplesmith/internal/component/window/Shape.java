package dev.tuplesmith.internal.component.window;

import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.utils.ObjectReader;

/** A window's length and slide, each a count or milliseconds, as Storm reads its settings. */
record Shape(int length, boolean lengthIsCount, int slide, boolean slideIsCount) {
  static Shape of(Map<String, Object> conf) {
    Object count = conf.get(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_COUNT);
    Object millis = conf.get(Config.TOPOLOGY_BOLTS_WINDOW_LENGTH_DURATION_MS);
    Object slideCount = conf.get(Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_COUNT);
    Object slideMillis = conf.get(Config.TOPOLOGY_BOLTS_SLIDING_INTERVAL_DURATION_MS);
    return new Shape(
        ObjectReader.getInt(count != null ? count : millis, 0),
        count != null,
        ObjectReader.getInt(slideCount != null ? slideCount : slideMillis, 1),
        slideCount != null || slideMillis == null);
  }

  boolean counts() {
    return lengthIsCount || slideIsCount;
  }
}
