package dev.tuplesmith.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ports source as people save it: CRLF, tabs, Latin-1, two roots, a link, and Lombok. */
class SavedSourceTest {
  private static final String LOMBOK = "lombok.launch.AnnotationProcessorHider$AnnotationProcessor";
  private static final List<String> OPTIONS =
      List.of(
          "-encoding",
          "ISO-8859-1",
          "-processor",
          LOMBOK + ",dev.tuplesmith.processor.SchemaProcessor");

  private static final String SHOP =
      """
      package shop;

      import org.apache.storm.topology.*;
      import org.apache.storm.tuple.*;

      public class Shop extends org.apache.storm.topology.base.BaseRichSpout {
        public static final java.util.List<String> LOG = new java.util.ArrayList<>();
        private transient org.apache.storm.spout.SpoutOutputCollector out;

        @lombok.Value public static class Price { long cents; }

        public static org.apache.storm.generated.StormTopology topology() {
          TopologyBuilder builder = new TopologyBuilder();
          builder.setSpout("shop", new Shop());
          builder.setBolt("till", new Till("\u00a3")).shuffleGrouping("shop", "sale");
          return builder.createTopology();
        }

        public void open(java.util.Map<String, Object> conf, org.apache.storm.task.TopologyContext context, org.apache.storm.spout.SpoutOutputCollector out) {
          this.out = out;
        }

        public void nextTuple() {
          lombok.val sale = new Values("cr\u00e8me", new Price(5));
          out.emit("sale", sale);
        }

        public void declareOutputFields(OutputFieldsDeclarer declarer) {
          declarer.declareStream("sale", new Fields("gr\u00f6\u00dfe", "price"));
        }
      }
      """;

  private static final String TILL =
      """
      package shop;

      import lombok.RequiredArgsConstructor;
      import lombok.val;
      import org.apache.storm.topology.BasicOutputCollector;
      import org.apache.storm.topology.OutputFieldsDeclarer;
      import org.apache.storm.topology.base.BaseBasicBolt;
      import org.apache.storm.tuple.Tuple;

      @RequiredArgsConstructor
      class Till extends BaseBasicBolt {
      \tprivate final String currency;

      \tpublic void execute(Tuple input, BasicOutputCollector collector) {
      \t\t// Caf\u00e9
      \t\tval size = input.getStringByField("gr\u00f6\u00dfe");
      \t\tShop.LOG.add(size + currency + ((Shop.Price) input.getValue(1)).getCents());
      \t}

      \tpublic void declareOutputFields(OutputFieldsDeclarer declarer) {}
      }""";

  @TempDir static Path folder;
  private static UserProject project;
  private static Path till;

  @BeforeAll
  static void survey() throws Exception {
    project = new UserProject(folder);
    till = folder.resolve("src/more/shop/Till.java");
    save();
    assertThat(project.compiled(OPTIONS, project::takeSurvey)).containsExactly("cr\u00e8me\u00a35");
  }

  private static void save() throws IOException {
    UserProject.write(project.sources().resolve("shop/Shop.java"), SHOP.getBytes(ISO_8859_1));
    UserProject.write(till, TILL.replace("\n", "\r\n").getBytes(ISO_8859_1));
  }

  @BeforeEach
  void restore() throws IOException {
    for (Path file : project.files().keySet()) {
      Files.delete(file);
    }
    Files.deleteIfExists(project.sources().resolve("shop/streams"));
    save();
  }

  private static Run port(Object... more) {
    return project.port(
        Stream.concat(
                Stream.of("--source", folder.resolve("src/more"), "--encoding", "ISO-8859-1"),
                Stream.of(more))
            .toArray());
  }

  @Test
  void theFilesKeepTheirFormAndTheirMeaning() throws Exception {
    Path target = Files.move(till, folder.resolve("Till.java"));
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-rw----"));
    Files.createSymbolicLink(till, target);

    assertThat(port().result()).contains("2 of 2 reads, 1 of 1 emits and 1 of 1 declarations");

    assertThat(Files.readString(target, ISO_8859_1))
        .isEqualTo(
            TILL.replace(
                    "Tuple;\n",
                    "Tuple;\nimport shop.streams.Sale;\nimport shop.streams.SaleTuple;\n")
                .replaceFirst(
                    "val size.*",
                    "Sale sale = SaleTuple.from(input);\n\t\tval size = sale.grosse();")
                .replace("((Shop.Price) input.getValue(1))", "sale.price()")
                .replace("{}", "{\n\t\tSaleTuple.SCHEMA.reads(declarer);\n\t}")
                .replace("\n", "\r\n"));
    assertThat(till).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw-rw----");
    List<String> log =
        project.compiled(OPTIONS, classes -> UserProject.run(classes, UserProject.conf()));
    assertThat(log).containsExactly("cr\u00e8me\u00a35");
  }

  @Test
  void aDryRunPrintsADiffAndChangesNothing() throws IOException {
    Map<Path, String> before = project.files();

    Run run = port("--dry-run");

    assertThat(run.out())
        .contains(
            "--- /dev/null\n",
            "\n+\t\tSale sale = SaleTuple.from(input);\r\n",
            "\n }\n\\ No newline at end of file\n");
    assertThat(run.err()).contains("2 of 2 reads");
    assertThat(project.files()).isEqualTo(before);
  }

  @Test
  void aRunThatFailsSaysWhyAndChangesNothing() throws IOException {
    Path inTheWay = Files.writeString(project.sources().resolve("shop/streams"), "");
    Map<Path, String> before = project.files();
    port().assertRefused("a file stands where a folder is needed");
    project.port().assertRefused("Shop.java: it is not in UTF-8");
    assertThat(project.files()).isEqualTo(before);

    Files.delete(inTheWay);
    Files.writeString(till, "package shop;\nclass Till { Missing field; }");
    before = project.files();
    port().assertRefused("Till.java:2: cannot find symbol");
    assertThat(project.files()).isEqualTo(before);
  }
}
