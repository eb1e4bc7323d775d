package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsTest {
  private static String each(int count, String separator, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
  }

  private static String aliases(int field, int count) {
    return "@StreamField(aliases = {%s})"
        .formatted(each(count, ",", i -> "\"a%d_%d\"".formatted(field, i)));
  }

  private static String scalar(int index) {
    return RandomScalars.TYPES.get(index % RandomScalars.TYPES.size()).getName();
  }

  private static String lists(int depth) {
    return "List<".repeat(depth - 1) + "String" + ">".repeat(depth - 1);
  }

  @ParameterizedTest
  @EnumSource
  void schemasAtTheLimitsWork(Toolchain toolchain) throws Exception {
    IntFunction<String> distinctType =
        i ->
            "%s Optional<Map<%s, %s>> f%d();"
                .formatted(aliases(i, 10), scalar(i % 480), scalar(i % 480 / 27), i);
    Build build =
        new Project(toolchain)
            .type(
                "p.Fullest",
                "@StreamSchema interface Fullest {" + each(500, "\n", distinctType) + "}")
            .type(
                "p.Wide",
                "@StreamSchema interface Wide {" + each(300, "\n", i -> "long f" + i + "();") + "}")
            .type(
                "p.Widest",
                "@StreamSchema record Widest(" + each(127, ",", i -> "long f" + i) + ") {}")
            .type("p.Deep", "@StreamSchema record Deep(" + lists(32) + " lists, A a, B b) {}")
            .type("p.A", "enum A {" + each(2500, ",", i -> "A".repeat(40) + i) + "}")
            .type("p.B", "enum B {" + each(2500, ",", i -> "B".repeat(40) + i) + "}")
            .compile()
            .clean();

    assertThat(build.schemas()).hasSize(4);
    for (Schema<?> schema : build.schemas()) {
      new Wire<>(schema).assertRandomValuesComeBack(1, 2);
    }
    assertThat(build.load().loadClass("p.WideTuple").getMethods())
        .extracting("name")
        .doesNotContain("of");
    assertThat(build.load().loadClass("p.WidestTuple").getMethods())
        .extracting("name")
        .contains("of");
  }

  @ParameterizedTest
  @EnumSource
  void noMethodThatRunsForEachTupleIsTooLongForTheJit(Toolchain toolchain) throws Exception {
    List<String> types =
        List.of("Optional<String>", "Optional<List<Long>>", "double", "OptionalInt");
    IntFunction<String> field = i -> types.get(i % types.size()) + " f" + i;
    Build build =
        new Project(toolchain)
            .type(
                "p.Wide",
                "@StreamSchema interface Wide {" + each(500, "", i -> field.apply(i) + "();") + "}")
            .type(
                "p.Defaulted",
                "@StreamSchema interface Defaulted {"
                    + each(
                        500,
                        "",
                        i -> "@Default default List<Long> f" + i + "() { return List.of(); }")
                    + "}")
            .type("p.Row", "@StreamSchema record Row(" + each(200, ",", field) + ") {}")
            .type(
                "p.Lists",
                "@StreamSchema record Lists("
                    + each(254, ",", i -> "Optional<List<Long>> f" + i)
                    + ") {}")
            .compile()
            .clean();

    Map<String, Integer> sizes = methodSizes(build);
    assertThat(sizes)
        .hasSizeGreaterThan(1000)
        .allSatisfy((name, size) -> assertThat(size).as(name).isLessThan(8000));
    for (Schema<?> schema : build.schemas()) {
      new Wire<>(schema).assertRandomValuesComeBack(1, 3);
    }
  }

  /** The offset of each method's last instruction. Those that run once are left out. */
  private static Map<String, Integer> methodSizes(Build build) throws IOException {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    Stream<String> files = Project.filesIn(build.classes(), ".class").stream().map(Path::toString);
    ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(out, out, Stream.concat(Stream.of("-c", "-p"), files).toArray(String[]::new));
    Map<String, Integer> sizes = new HashMap<>();
    String method = "";
    for (String line : listing.toString().lines().toList()) {
      if (line.matches("  \\w.*;")) {
        method = line;
      } else if (line.matches(" +\\d+: [a-z].*")
          && !method.matches(".*(listFields|static \\{).*")) {
        sizes.merge(
            method, Integer.valueOf(line.substring(0, line.indexOf(':')).strip()), Math::max);
      }
    }
    return sizes;
  }

  @ParameterizedTest
  @EnumSource
  void pastALimitTheErrorIsOurs(Toolchain toolchain) throws IOException {
    String longNames =
        each(400, "\n", i -> "@StreamField(Long1.PAD + " + i + ") int f" + i + "();");
    Build build =
        new Project(toolchain)
            .type(
                "p.Fields",
                "@StreamSchema interface Fields {"
                    + each(501, "\n", i -> "int f" + i + "();")
                    + "}")
            .type("p.Depth", "@StreamSchema record Depth(" + lists(33) + " lists) {}")
            .type("p.Aliases", "@StreamSchema record Aliases(" + aliases(0, 11) + " int id) {}")
            .type("p.Name", "@StreamSchema(name = \"" + "n".repeat(1001) + "\") record Name() {}")
            .type(
                "p.Types",
                "@StreamSchema record Types(Case any) { sealed interface Case {}"
                    + each(999, "\n", i -> "record C" + i + "() implements Case {}")
                    + "}")
            .type(
                "p.Constants",
                "@StreamSchema record Constants(A a, B b) { enum A {"
                    + each(2500, ",", i -> "A" + i)
                    + "} enum B {"
                    + each(2501, ",", i -> "B" + i)
                    + "}}")
            .type(
                "p.Long1",
                "@StreamSchema interface Long1 { String PAD = \""
                    + "é".repeat(990)
                    + "\"; Long2 more();"
                    + longNames
                    + "}")
            .type("p.Long2", "@StreamSchema interface Long2 {" + longNames + "}")
            .compile();

    assertThat(build.errors())
        .extracting(error -> error.text().replaceFirst("\\. .*", ""))
        .containsExactlyInAnyOrder(
            "[TooLarge] Fields has 501 fields, and the limit is 500",
            "[TooLarge] Depth.lists has a type that nests more than 32 deep, or names more than 500 types",
            "[TooLarge] Aliases.id has more than 10 aliases",
            "[InvalidName] Name has a name that is longer than 1000 characters",
            "[TooLarge] Types has more than 1000 distinct types inside it",
            "[TooLarge] Constants has more than 5000 enum constants inside it",
            "[TooLarge] p.Long1 has a descriptor over 4 MiB");
  }
}
