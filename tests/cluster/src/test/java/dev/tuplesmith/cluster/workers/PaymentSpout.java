package dev.tuplesmith.cluster.workers;

import dev.tuplesmith.cluster.Journal;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedSpout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Like a queue's spout, it replays what fails, and after a restart all that was not acked. */
final class PaymentSpout extends TypedSpout<Long> {
  static final int TASKS = 2;
  static final int PAYMENTS = 2000;

  private final Journal acked;
  private final Journal failed;

  PaymentSpout(Journal acked, Journal failed) {
    this.acked = acked;
    this.failed = failed;
  }

  static Set<Long> ids(Journal journal) {
    return journal.read().stream().map(entry -> entry.number(0)).collect(Collectors.toSet());
  }

  @Override
  protected void define(SpoutDefinition<Long> spout) {
    SpoutOutlet<Payment, Long> payments = spout.outlet(PaymentTuple.SCHEMA.stream());
    Deque<Long> waiting = new ArrayDeque<>();
    spout.onOpen(
        (conf, context) -> {
          Set<Long> done = ids(acked);
          LongStream.range(0, PAYMENTS)
              .filter(id -> id % TASKS == context.getThisTaskIndex() && !done.contains(id))
              .forEach(waiting::add);
        });
    spout.onNext(
        () -> {
          Long id = waiting.poll();
          if (id != null) {
            payments.emit(Payment.numbered(id, ProcessHandle.current().pid()), id);
          }
        });
    spout.onAck(acked::write);
    spout.onFail(failed::write);
    spout.onFail(waiting::add);
  }
}
