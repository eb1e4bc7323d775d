package dev.tuplesmith.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A network namespace that has only loopback. Nimbus and the workers listen on every interface and
 * run whatever they are sent, and Storm has no setting to stop that.
 */
final class Network {
  /** Set to {@code host} to run without a namespace. */
  static final String VARIABLE = "TUPLESMITH_CLUSTER_NETWORK";

  private static final String READY = "ready";

  /** Keeps the namespace alive until its input is closed. */
  private final Process holder;

  private Network(Process holder) {
    this.holder = holder;
  }

  static boolean isWanted() {
    return !"host".equals(System.getenv(VARIABLE));
  }

  static Network create() throws IOException {
    String hold = "ip link set lo up && echo " + READY + " && exec cat";
    Process holder =
        new ProcessBuilder(
                "/bin/sh", "-c", "exec unshare --map-root-user --net sh -c '" + hold + "'")
            .redirectErrorStream(true)
            .start();
    BufferedReader output = holder.inputReader(UTF_8);
    List<String> complaints = new ArrayList<>();
    for (String line = output.readLine(); line != null; line = output.readLine()) {
      if (line.equals(READY)) {
        return new Network(holder);
      }
      complaints.add(line);
    }
    throw new IOException(
        """
        Cannot give the cluster a network of its own: %s
        That needs Linux, util-linux, iproute2 and the right to create user namespaces.
        %s=host runs without one. Storm then listens on all interfaces, with no \
        authentication, so do that only in a container or behind a firewall."""
            .formatted(String.join(" ", complaints), VARIABLE));
  }

  /** What to put before a command to run it in this network. */
  List<String> entry() {
    return List.of(
        "nsenter", "--target=" + holder.pid(), "--user", "--net", "--preserve-credentials");
  }

  Process holder() {
    return holder;
  }
}
