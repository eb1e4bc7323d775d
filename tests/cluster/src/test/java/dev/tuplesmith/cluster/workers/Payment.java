package dev.tuplesmith.cluster.workers;

import dev.tuplesmith.annotations.StreamSchema;
import java.time.Instant;
import java.util.List;

/** Storm's own Kryo knows none of the types of method, paid and items. */
@StreamSchema
record Payment(long id, long senderPid, Method method, Instant paid, List<Item> items) {
  enum Method {
    CARD,
    CASH,
    CHEQUE,
    CREDIT,
    DEBIT,
    TRANSFER,
    VOUCHER,
    WALLET,
    POINTS,
    INVOICE,
    BARTER;

    static {
      // JVMs that start alike can draw the same identity hashes, which would hide the fault.
      for (long i = ProcessHandle.current().pid() % 10_007; i > 0; i--) {
        int unused = new Object().hashCode();
      }
      int unused = List.of(values()).hashCode();
    }
  }

  record Item(String name, int quantity) {}

  static Payment numbered(long id, long senderPid) {
    return new Payment(
        id,
        senderPid,
        Method.values()[(int) (id % Method.values().length)],
        Instant.ofEpochSecond(1_700_000_000 + id, id),
        List.of(new Item("茶 " + id, (int) id % 7), new Item("café", 1)));
  }

  boolean isIntact() {
    return equals(numbered(id, senderPid));
  }
}
