package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/** One run of the command line. */
record Run(int status, String out, String err) {
  static Run of(Object... args) {
    return reading(new byte[0], args);
  }

  static Run reading(byte[] input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            new Terminal(new ByteArrayInputStream(input), out, err),
            Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The output of a run that must succeed, with single quotes, which tests need not escape. */
  String result() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out.strip().replace('"', '\'');
  }

  void assertRefused(String cause) {
    assertThat(err.lines()).singleElement().asString().contains(cause);
    assertThat(status).isEqualTo(Main.BAD_INPUT);
  }
}
