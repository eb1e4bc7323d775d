package dev.tuplesmith.cluster.redis;

import dev.tuplesmith.cluster.Sandbox;
import java.io.IOException;
import java.util.List;

/** A Redis server in a sandbox. */
final class Redis {
  private Redis() {}

  /** Returns its port. */
  static String start(Sandbox sandbox) throws IOException {
    String port = String.valueOf(sandbox.freePort());
    String name = "redis-" + port;
    sandbox.start(
        name, List.of("redis-server", "--bind", Sandbox.HOST, "--port", port, "--save", ""));
    sandbox.awaitOutput(name, "Ready to accept connections");
    return port;
  }
}
