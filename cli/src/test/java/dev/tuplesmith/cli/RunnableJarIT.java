package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The jar as users run it, with no Storm and no Thrift beside it. */
class RunnableJarIT {
  private static Run java(String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-jar", "target/tuplesmith-cli.jar"));
    command.addAll(List.of(args));
    Process process = new ProcessBuilder(command).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  @Test
  void itKnowsItsVersionAndItsExitCodes() throws Exception {
    assertThat(java("--version").result()).matches("tuplesmith-cli \\d+\\.\\d+\\.\\d+");
    java("schemas", "missing.jar").assertRefused("there is no such file");
    assertThat(java("diff", "target/test-classes", "target/test-classes").result())
        .endsWith("No breaks.");
  }

  @Test
  void itDecodesEveryKindOfEachFormat() throws Exception {
    for (String format : List.of("golden", "golden-2", "golden-3")) {
      String folder = "../runtime/src/test/resources/" + format;

      assertThat(
              java(
                      "decode",
                      "--show-sensitive",
                      "-s",
                      folder + "/descriptor.txt",
                      folder + "/frame.hex")
                  .result())
          .contains("'value': {");
    }
  }
}
