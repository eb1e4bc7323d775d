package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.OrderTuple;
import dev.tuplesmith.fixtures.Orders;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.WordCountTuple;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypedFrameTest {
  private final StormWire wire = new StormWire();

  @Test
  void crossesStormsKryoWithNothingRegistered() {
    List<Object> received = wire.send(OrderTuple.values(Orders.paid()));

    assertThat(received).isInstanceOf(TypedValues.class);
    assertThat(OrderTuple.SCHEMA.from(received)).isEqualTo(Orders.paid());
  }

  @Test
  void startsWithZeroAndTheFingerprint() {
    ByteBuffer frame =
        ByteBuffer.wrap(wire.write(WordCountTuple.values(WordCountTuple.of("a", 1))));

    assertThat(frame.get()).isZero();
    assertThat(frame.getInt()).isEqualTo(WordCountTuple.SCHEMA.fingerprint());
  }

  @Test
  void isFoundInsideTheWrapperOfLocalMode() {
    List<Object> values = OrderTuple.values(Orders.paid());

    assertThat(wire.write(Collections.unmodifiableList(values))).isEqualTo(wire.write(values));
  }
}
