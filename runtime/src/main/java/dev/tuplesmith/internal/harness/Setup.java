package dev.tuplesmith.internal.harness;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** What a test has said of its topology before the start. */
public final class Setup {
  final Map<String, Object> conf = new HashMap<>();
  final Map<String, Boolean> standInAcks = new TreeMap<>();
  boolean allowChangedInputs;
  int maxEmits = 100_000;

  public void conf(Map<String, ?> settings) {
    conf.putAll(settings);
  }

  /** Leaves a component out. If it is a bolt, its stand-in acks each input, or else holds it. */
  public void replace(String component, boolean acks) {
    standInAcks.put(component, acks);
  }

  public void allowChangedInputs() {
    allowChangedInputs = true;
  }

  public void maxEmits(int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("The limit must be positive, but is " + limit);
    }
    maxEmits = limit;
  }
}
