package dev.tuplesmith.samples.crawler;

import java.util.HashMap;
import java.util.Map;

/** What is known of a page. Each bolt adds to it. */
public final class Metadata {
  private final Map<String, String> entries = new HashMap<>();

  /** The value under a key, or the empty string. */
  public String get(String key) {
    return entries.getOrDefault(key, "");
  }

  /** Sets a value, and returns this object. */
  public Metadata set(String key, String value) {
    entries.put(key, value);
    return this;
  }

  /** Bolts in one worker share an object, so each changes a copy. */
  public Metadata copy() {
    Metadata copy = new Metadata();
    copy.entries.putAll(entries);
    return copy;
  }
}
