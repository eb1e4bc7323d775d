package dev.tuplesmith.samples.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** A program that takes arguments and prints its result. */
@FunctionalInterface
public interface Sample {
  /** Runs to the end of the input. */
  void run(String[] args, PrintStream out) throws Exception;

  /** Runs a sample as {@code main} does: bad input gets one line, and exit code 1. */
  static void launch(Sample sample, String[] args) throws Exception {
    try {
      sample.run(args, new PrintStream(System.out, true, UTF_8));
    } catch (BadInputException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
