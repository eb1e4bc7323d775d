package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.cluster.throughput.StormContender.Style;
import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.topology.Batching;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.thrift.TException;

/** Submits a contender. All of one job have the same workers, ackers and pending values. */
final class Submit {
  private static final Duration BATCH_TIME = Duration.ofMillis(5);

  private Submit() {}

  /** The arguments are the contender, which names the topology, and the folder of its journals. */
  public static void main(String[] args) throws TException {
    StormContender contender = StormContender.named(args[0]);
    if (!contender.needsTuplesmith()
        && Submit.class.getResource("/dev/tuplesmith/KryoHook.class") != null) {
      throw new IllegalStateException("The untyped topology must run on Storm's own serializer");
    }
    Path folder = Path.of(args[1]);
    Config conf = new Config();
    conf.setNumWorkers(Contender.WORKERS);
    conf.setMessageTimeoutSecs(600);
    conf.setMaxSpoutPending(
        contender.job().maxPendingValues()
            / (contender.style() == Style.BY_HAND ? contender.size() : 1));
    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, contender.stormsBatchSize());
    conf.put(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, contender.stormsBatchSize());
    conf.put(Config.TOPOLOGY_WORKER_CHILDOPTS, Contender.HEAP);
    if (contender.style() == Style.SLEEPY) {
      conf.put(Config.TOPOLOGY_BOLT_WAIT_PROGRESSIVE_LEVEL2_COUNT, 0);
    }
    if (contender.style() == Style.SURVEYED) {
      Survey.enable(conf, folder.resolve(contender.name() + "-survey"));
    }
    StormTopology topology =
        topologyOf(contender, new Journals(folder.toString(), contender.name()));
    if (contender.isBatched()) {
      topology = batched(topology, contender.size(), conf);
    }
    StormSubmitter.submitTopology(contender.name(), conf, topology);
  }

  static StormTopology topologyOf(StormContender contender, Journals journals) {
    Form form =
        switch (contender.style()) {
          case TYPED, BATCHED -> new TypedForm();
          case UNTYPED, SLEEPY, BY_HAND, HOOKED, UNTYPED_BATCHED, SURVEYED -> new UntypedForm();
        };
    if (contender.style() != Style.BY_HAND) {
      return switch (contender.job().kind()) {
        case ADS -> AdTopology.of(form, journals);
        case WORDS -> WordTopology.of(form, journals);
        case WIDE -> WideTopology.of(contender.job(), form, journals);
      };
    } else if (contender.job().kind() == Job.Kind.ADS) {
      return HandBatchedAds.of(contender.size(), journals);
    }
    throw new IllegalArgumentException("Only the ads are batched by hand");
  }

  private static StormTopology batched(StormTopology topology, int size, Config conf) {
    Batching batching = Batching.of(size, BATCH_TIME);
    Batching.Report report = batching.report(topology, conf);
    if (!report.unbatched().isEmpty()) {
      throw new IllegalStateException(report.toString());
    }
    return batching.apply(topology, conf);
  }
}
