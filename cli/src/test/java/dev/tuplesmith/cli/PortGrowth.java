package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SurveyFile;
import dev.tuplesmith.internal.survey.files.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Measures how the time of a port grows with the source: a chain of bolts, each in its own file and
 * with a schema of its own. It takes a scratch folder, and numbers of bolts.
 */
final class PortGrowth {
  private static final String BOLT =
      """
      package shop;

      import org.apache.storm.topology.*;
      import org.apache.storm.tuple.*;

      public class Step%2$d extends org.apache.storm.topology.base.BaseBasicBolt {
        public void execute(Tuple input, BasicOutputCollector collector) {
          String name = input.getStringByField("name");
          collector.emit(new Values(name.trim(), input.getLongByField("count%1$d") + 1));
        }

        public void declareOutputFields(OutputFieldsDeclarer declarer) {
          declarer.declare(new Fields("name", "count%2$d"));
        }
      }
      """;

  private PortGrowth() {}

  public static void main(String[] args) throws IOException {
    for (String size : List.of(args).subList(1, args.length)) {
      UserProject project =
          chain(Files.createTempDirectory(Path.of(args[0]), "chain"), Integer.parseInt(size));
      long start = System.nanoTime();
      String report = project.port("--processor-path", "").result();
      System.out.printf(
          "%s bolts: %.2f s. %s%n",
          size, (System.nanoTime() - start) / 1e9, report.lines().findFirst().orElseThrow());
    }
  }

  private static UserProject chain(Path folder, int bolts) throws IOException {
    UserProject project = new UserProject(folder);
    for (int i = 0; i <= bolts; i++) {
      Tally survey = new Tally();
      survey.child(Note.STREAM, "step" + i, "default", "name", "count" + i).add(1);
      if (i > 0) {
        Tally code = survey.child(Note.CODE, "step" + i);
        code.child(Note.CLASS, "shop.Step" + i);
        code.child(Note.INPUT, "step" + (i - 1), "default");
        UserProject.write(
            project.sources().resolve("shop/Step" + i + ".java"),
            BOLT.formatted(i - 1, i).getBytes(UTF_8));
      }
      UserProject.write(
          project.survey().resolve(i + ".survey"), SurveyFile.textOf(survey).getBytes(UTF_8));
    }
    return project;
  }
}
