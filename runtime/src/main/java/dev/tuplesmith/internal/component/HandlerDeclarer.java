package dev.tuplesmith.internal.component;

import java.util.List;

/** A declarer that learns which readings are the handlers of one typed bolt. */
public interface HandlerDeclarer {
  void handles(List<Reading> handlers);
}
