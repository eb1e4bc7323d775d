package dev.tuplesmith.cluster;

import org.apache.storm.generated.KillOptions;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.generated.RebalanceOptions;
import org.apache.storm.thrift.TException;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.NimbusLeaderNotFoundException;
import org.apache.storm.utils.Utils;

/**
 * Talks to Nimbus from inside the sandbox: {@code ready}, {@code kill TOPOLOGY}, or {@code
 * rebalance TOPOLOGY WORKERS COMPONENT EXECUTORS}.
 */
final class NimbusCommand {
  private static final long POLL_MILLIS = 300;

  private NimbusCommand() {}

  public static void main(String[] args) throws TException {
    try (NimbusClient client = connect()) {
      Nimbus.Iface nimbus = client.getClient();
      switch (args[0]) {
        case "ready" -> {
          while (nimbus.getClusterInfo().get_supervisors_size() == 0) {
            Utils.sleep(POLL_MILLIS);
          }
        }
        case "kill" -> {
          KillOptions atOnce = new KillOptions();
          atOnce.set_wait_secs(0);
          nimbus.killTopologyWithOpts(args[1], atOnce);
        }
        case "rebalance" -> {
          RebalanceOptions options = new RebalanceOptions();
          options.set_wait_secs(0);
          options.set_num_workers(Integer.parseInt(args[2]));
          options.put_to_num_executors(args[3], Integer.parseInt(args[4]));
          nimbus.rebalance(args[1], options);
        }
        default -> throw new IllegalArgumentException("Unknown command " + args[0]);
      }
    }
  }

  private static NimbusClient connect() {
    while (true) {
      try {
        return NimbusClient.Builder.withConf(Utils.readStormConfig()).build();
      } catch (NimbusLeaderNotFoundException notYet) {
        Utils.sleep(POLL_MILLIS);
      }
    }
  }
}
