package dev.tuplesmith.samples.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Runs a sample inside a test. */
public final class Samples {
  private Samples() {}

  /** What the sample prints. */
  public static String run(Sample sample, String... args) throws Exception {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    sample.run(args, new PrintStream(printed, true, UTF_8));
    return printed.toString(UTF_8);
  }
}
