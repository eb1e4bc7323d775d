package dev.tuplesmith.internal.harness.watch;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.context.GeneralTopologyContext;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/** Looks at what one task gets and emits. Every harness finds its faults through this. */
public final class Inspector {
  private final GeneralTopologyContext context;
  private final Consumer<String> faults;
  private final boolean allowChangedInputs;
  private final MutationWatch watch;
  private final AckLedger ledger;
  private final Set<@Nullable List<?>> inputs = Collections.newSetFromMap(new IdentityHashMap<>());

  public Inspector(
      GeneralTopologyContext context,
      WorkerLink link,
      Consumer<String> faults,
      boolean allowChangedInputs) {
    this.context = context;
    this.faults = faults;
    this.allowChangedInputs = allowChangedInputs;
    watch = new MutationWatch(link);
    ledger = new AckLedger(faults);
  }

  public AckLedger ledger() {
    return ledger;
  }

  /** Hands an input to the bolt, and watches it from then on. */
  public void execute(Tuple input, Consumer<Tuple> bolt) {
    synchronized (this) {
      inputs.add(TypedValues.unwrap(input.getValues()));
    }
    if (!allowChangedInputs) {
      watch.watchInput(input);
    }
    ledger.track(input, bolt);
  }

  /** Takes a tuple that holds the component's own list, not a copy. */
  public void emitted(Tuple sent, List<Tuple> anchors) {
    checkNames(sent);
    watch.watchEmit(sent);
    anchors.forEach(ledger::anchor);
  }

  /**
   * Readers go by the stream's names, so they would take each value for another field. But passing
   * an input's values on under other names is how plain Storm renames fields.
   */
  private synchronized void checkNames(Tuple sent) {
    String streamId = sent.getSourceStreamId();
    TypedValues<?> typed = TypedValues.unwrap(sent.getValues());
    Schema<?> declared = context.getSchema(sent.getSourceComponent(), streamId).orElse(null);
    if (typed != null
        && declared != null
        && !typed.schema().fields().equals(declared.fields())
        && !inputs.contains(typed)) {
      boolean spout = context.getRawTopology().get_spouts().containsKey(sent.getSourceComponent());
      faults.accept(
          "Stream '%s' is declared as %s %s, but the %s emitted %s %s on it. Give each schema a stream id of its own."
              .formatted(
                  streamId,
                  declared,
                  declared.fields(),
                  spout ? "spout" : "bolt",
                  typed.schema(),
                  typed.schema().fields()));
    }
  }

  /** Looks for changes in the tuples of the call that has just ended. */
  public void endCall() {
    watch.freshChanges().forEach(faults);
  }

  /** Looks for changes in every tuple again. */
  public void endTest() {
    watch.allChanges().forEach(faults);
  }
}
