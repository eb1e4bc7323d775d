package inheritance;

import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import library.Address;
import library.Keyed;
import library.LooselyKeyed;
import library.Payment;
import library.Tracked;
import org.jspecify.annotations.Nullable;

class Family {
  interface Root {
    @StreamField("root-id")
    CharSequence id();
  }

  interface Left extends Root {
    @Nullable String shared();

    int left();
  }

  interface Right extends Root {
    int right();

    @Override
    String id();

    String shared();
  }

  @StreamSchema
  interface Diamond extends Left, Right, Comparable<Diamond> {
    int own();

    @Override
    default int compareTo(Diamond other) {
      return Integer.compare(own(), other.own());
    }
  }

  interface Batch<E> extends Keyed<List<E>> {
    E[] rest();
  }

  @StreamSchema
  interface Batched extends Batch<@Nullable UUID> {}

  @StreamSchema
  interface Fixed extends Left {
    @Override
    default String id() {
      return "fixed";
    }
  }

  @StreamSchema
  interface FromJar extends Tracked, LooselyKeyed {
    Address homeAddress();

    Payment payment();

    Optional<Tracked> cause();
  }

  @StreamSchema
  record Span(
      String traceId,
      String agent,
      List<@Nullable Long> hops,
      byte @Nullable [] baggage,
      int zone,
      long spanId)
      implements Tracked {}
}
