package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.wire.InvalidValueException;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

/** Java prints a large double with zeros in place of its last digits. */
class WholeDoublesTest {
  private static final Codec<BigDecimal> DECIMAL = Codecs.scalar(BigDecimal.class);
  private static final Codec<Double> DOUBLE = Codecs.scalar(Double.class);

  @Test
  void keepEveryDigitAsADecimal() {
    assertThat(DECIMAL.accept(0x1p62, "n")).isEqualByComparingTo("4611686018427387904");
    assertThat(DECIMAL.accept(-0x1p62f, "n")).isEqualByComparingTo("-4611686018427387904");
    assertThat(DECIMAL.accept(2.0, "n")).isEqualTo("2.0");
    assertThat(DECIMAL.accept(0.1, "n")).isEqualTo("0.1");
  }

  @Test
  void areNotMadeFromADecimalThatStatesOtherDigits() {
    assertThatThrownBy(
            () -> DOUBLE.accept(new BigDecimal(BigDecimal.valueOf(0x1p62).toBigInteger()), "n"))
        .isInstanceOf(InvalidValueException.class);
    assertThat(DOUBLE.accept(new BigDecimal("4611686018427387904"), "n")).isEqualTo(0x1p62);
    assertThat(DOUBLE.accept(BigDecimal.valueOf(0x1p62), "n")).isEqualTo(0x1p62);
  }
}
