package dev.tuplesmith.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxIT {
  private Sandbox sandbox;

  @BeforeEach
  void open() throws IOException {
    sandbox = new Sandbox(TestCluster.SANDBOXES, "SandboxIT");
  }

  @AfterEach
  void close() throws IOException {
    sandbox.close();
  }

  @Test
  void hasNoAddressButLoopback() throws IOException {
    assumeTrue(Network.isWanted());

    String addresses = sandbox.run("ip", List.of("ip", "-oneline", "address"));

    assertThat(addresses.lines()).isNotEmpty().allMatch(line -> line.startsWith("1: lo "));
  }

  @Test
  void theOutputOfACommandIsItsOwnAlone() {
    assertThatIllegalStateException()
        .isThrownBy(() -> sandbox.run("killed", shell("echo out; echo err >&2; kill -KILL $$")))
        .withMessageContaining("status 137")
        .withMessageEndingWith(".log\nout\nerr");
  }

  @Test
  void closingEndsEvenGrandchildrenThatIgnoreSignals() throws IOException {
    sandbox.start("parent", shell("trap '' TERM HUP; sleep 600 & echo started; wait"));
    sandbox.awaitOutput("parent", "started");
    List<ProcessHandle> processes = sandbox.processes();
    assertThat(processes).hasSizeGreaterThan(2).allMatch(Sandbox::isRunning);

    sandbox.close();

    assertThat(processes).noneMatch(Sandbox::isRunning);
  }

  @Test
  void aServerThatDiesFailsTheWaitWithItsLogAndTakesItsChildrenAlong() throws IOException {
    sandbox.start("server", shell("sleep 600 & echo $! > child; echo no room left; exit 3"));

    assertThatIllegalStateException()
        .isThrownBy(() -> sandbox.await("it serves", () -> false))
        .withMessageContainingAll("server ended with status 3", "server.log", "no room left");

    long child = Long.parseLong(Logs.read(sandbox.folder().resolve("child")).strip());
    sandbox.close();
    sandbox.await(
        "the orphan ends", () -> ProcessHandle.of(child).filter(Sandbox::isRunning).isEmpty());
  }

  /** The owner runs inside this test's sandbox, so its "host" network is a private one too. */
  @ParameterizedTest
  @ValueSource(strings = {"own", "host"})
  void killingTheJvmThatOwnsAClusterLeavesNoProcess(String network) throws IOException {
    assumeTrue(Network.isWanted() || network.equals("host"));
    Journal running = Journal.in(sandbox.folder(), ClusterOwner.RUNNING);
    // The shell outlives the owner, so that it is not this sandbox that cleans up after it.
    sandbox.start(
        "owner", owner(Network.VARIABLE + "=" + network + " \"$@\"; [ $? = 137 ] && sleep 600"));
    sandbox.await("the cluster has two workers", () -> !running.read().isEmpty());
    Journal.Entry report = running.read().get(0);
    ProcessHandle owner = ProcessHandle.of(report.pid()).orElseThrow();
    List<ProcessHandle> cluster = owner.descendants().toList();
    assertThat(cluster).map(ProcessHandle::pid).contains(report.number(0), report.number(1));

    owner.destroyForcibly();

    sandbox.await("the cluster is gone", () -> cluster.stream().noneMatch(Sandbox::isRunning));
  }

  @Test
  void refusesToRunWithoutANetworkOfItsOwnAndNamesTheWayOut() {
    List<String> withoutUnshare = owner("unset " + Network.VARIABLE + "; PATH=/none \"$@\"");

    assertThatIllegalStateException()
        .isThrownBy(() -> sandbox.run("owner", withoutUnshare))
        .withMessageContainingAll("a network of its own", "unshare", Network.VARIABLE + "=host");
  }

  /** A script whose arguments are the command for a {@link ClusterOwner}. */
  private List<String> owner(String script) {
    List<String> java = TestCluster.java(sandbox, ClusterOwner.class.getName());
    return Stream.concat(shell(script).stream(), java.stream()).toList();
  }

  private static List<String> shell(String script) {
    return List.of("sh", "-c", script, "sh");
  }
}
