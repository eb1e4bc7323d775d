package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.survey.Survey;
import dev.tuplesmith.topology.Batching;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.thrift.TException;

/** Submits a contender. All run with the same workers, ackers and bound on pending values. */
final class Submit {
  static final int WORKERS = 2;
  private static final int MAX_PENDING_VALUES = 5000;
  private static final Duration BATCH_TIME = Duration.ofMillis(5);

  private Submit() {}

  /** The arguments are the contender, the topology's name and the folder of its journals. */
  public static void main(String[] args) throws TException {
    Contender contender = Contender.named(args[0]);
    if (!contender.needsTuplesmith()
        && Submit.class.getResource("/dev/tuplesmith/KryoHook.class") != null) {
      throw new IllegalStateException("The untyped topology must run on Storm's own serializer");
    }
    Path folder = Path.of(args[2]);
    Config conf = new Config();
    conf.setNumWorkers(WORKERS);
    conf.setMessageTimeoutSecs(600);
    conf.setMaxSpoutPending(
        MAX_PENDING_VALUES / (contender.style() == Contender.Style.BY_HAND ? contender.size() : 1));
    conf.put(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, contender.stormsBatchSize());
    conf.put(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, contender.stormsBatchSize());
    // Where busy threads outnumber cores, a JIT in the background is still at work minutes later.
    conf.put(Config.TOPOLOGY_WORKER_CHILDOPTS, "-Xbatch");
    if (contender.style() == Contender.Style.SURVEYED) {
      Survey.enable(conf, folder.resolve(args[1] + "-survey"));
    }
    StormTopology topology = topologyOf(contender, new Journals(folder.toString(), args[1]));
    if (contender.style() == Contender.Style.BATCHED) {
      topology = batched(topology, contender.size(), conf);
    }
    StormSubmitter.submitTopology(args[1], conf, topology);
  }

  static StormTopology topologyOf(Contender contender, Journals journals) {
    Form form =
        switch (contender.style()) {
          case TYPED, BATCHED -> new TypedForm();
          case UNTYPED, BY_HAND, HOOKED, SURVEYED -> new UntypedForm();
        };
    if (contender.style() != Contender.Style.BY_HAND) {
      return contender.job() == Contender.Job.ADS
          ? AdTopology.of(form, journals)
          : WordTopology.of(form, journals);
    } else if (contender.job() == Contender.Job.ADS) {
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
