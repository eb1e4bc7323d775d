package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lombok.Lombok;
import org.apache.storm.thrift.TBase;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar as users run it, with no Storm and no Thrift beside it. */
class RunnableJarIT {
  private static Run java(String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", "target/tuplesmith-cli.jar"));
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

  @Test
  void itPortsAProjectThatHasNoTuplesmithOnItsClassPathYet(@TempDir Path folder) throws Exception {
    UserProject project = new UserProject(folder);
    UserProject.write(
        project.survey().resolve("echo.survey"),
        """
        tuplesmith survey 2
        0 stream "echo" "default" "word"
        0 code "echo"
          0 class "shop.Echo"
          0 input "echo" "default"
        end
        """
            .getBytes(UTF_8));
    Path echo =
        UserProject.write(
            project.sources().resolve("shop/Echo.java"),
            """
            package shop;
            import org.apache.storm.topology.*;
            import org.apache.storm.tuple.*;
            class Echo extends org.apache.storm.topology.base.BaseBasicBolt {
              public void execute(Tuple input, BasicOutputCollector out) {
                lombok.val word = input.getString(0);
                out.emit(new Values(word.trim()));
              }
              public void declareOutputFields(OutputFieldsDeclarer declarer) {
                declarer.declare(new Fields("word"));
              }
            }
            """
                .getBytes(UTF_8));

    Run run =
        java(project.portCommand(Builds.classPathOf(Values.class, TBase.class, Lombok.class)));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("1 of 1 reads, 1 of 1 emits and 1 of 1 declarations");
    assertThat(echo).content().contains("Streams.WORD.emit(out, WordTuple.of(word.trim()));");
  }
}
