package dev.tuplesmith.samples.manual;

import java.util.HashMap;
import java.util.Map;

public class Headers {
  private final Map<String, String[]> values = new HashMap<>();

  public void set(String name, String... texts) {
    values.put(name, texts);
  }

  public String[] get(String name) {
    return values.get(name);
  }
}
