package dev.tuplesmith.storm.classes;

import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.HashMap;
import java.util.Map;

/** Classes of the sort that topologies send: mutable, with private fields and no {@code equals}. */
// Users send these types.
@SuppressWarnings("JdkObsolete")
final class Payloads {
  private Payloads() {}

  static final class Metadata {
    private final Map<String, String[]> values = new HashMap<>();

    Metadata(String name, String... texts) {
      set(name, texts);
    }

    void set(String name, String... texts) {
      values.put(name, texts);
    }

    String first(String name) {
      return values.get(name)[0];
    }
  }

  static class Outcome {
    private final int status;

    Outcome(int status) {
      this.status = status;
    }

    int status() {
      return status;
    }
  }

  /** A subclass that is a schema, and so needs no registration. */
  @StreamSchema
  static final class Redirect extends Outcome {
    private final String target;

    Redirect(String target) {
      super(301);
      this.target = target;
    }

    String target() {
      return target;
    }
  }

  /** A subclass that is left to Kryo. */
  static final class Timeout extends Outcome {
    private long millis;

    Timeout() {
      super(408);
    }

    Timeout(long millis) {
      this();
      this.millis = millis;
    }

    long millis() {
      return millis;
    }
  }

  /** As the class that json-simple's parser returns. */
  static final class JsonObject extends HashMap<String, Object> {
    private static final long serialVersionUID = 1;
  }

  /** It holds a lock, so only an adapter can send it. */
  static final class Host {
    private final StringBuffer name;

    Host(String name) {
      this.name = new StringBuffer(name);
    }

    String name() {
      return name.toString();
    }
  }

  static final class HostAdapter implements TypeAdapter<Host, String> {
    @Override
    public String toWire(Host host) {
      return host.name();
    }

    @Override
    public Host fromWire(String name) {
      return new Host(name);
    }
  }
}
