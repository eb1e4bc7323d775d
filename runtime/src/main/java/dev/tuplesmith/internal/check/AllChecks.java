package dev.tuplesmith.internal.check;

import dev.tuplesmith.internal.check.report.Findings;
import dev.tuplesmith.internal.check.wiring.Component;
import dev.tuplesmith.internal.check.wiring.Wiring;
import java.util.Map;
import org.apache.storm.generated.StormTopology;

/** Runs every check, in the order in which a report lists what they find. */
public final class AllChecks {
  private AllChecks() {}

  public static Findings run(StormTopology topology, Map<String, ?> conf) {
    Wiring wiring = new Wiring(topology, conf);
    Findings findings = new Findings();
    new WiringCheck(wiring, findings).run();
    for (Component component : wiring.components()) {
      new ReadCheck(wiring, component, findings).run();
      new GroupingCheck(wiring, component, findings).run();
      new TimestampCheck(wiring, component, findings).run();
      new ShellCheck(wiring, component, findings).run();
    }
    new SerializationCheck(wiring, findings).run();
    return findings;
  }
}
