package dev.tuplesmith.samples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's code is copied from files that the build compiles, and its links lead somewhere. */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\\R(.*?)```");
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");
  private static final String GAP = "// ...";

  private static final List<String> sources = new ArrayList<>();

  @BeforeAll
  static void readSources() throws IOException {
    for (Path module : list(ROOT)) {
      if (Files.isDirectory(module.resolve("src"))) {
        try (Stream<Path> files = Files.walk(module.resolve("src"))) {
          for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
            sources.add(withoutLayout(Files.readString(file)));
          }
        }
      }
    }
  }

  static Stream<Path> pages() throws IOException {
    return Stream.concat(
        Stream.of("README.md", "samples/README.md", "cluster/README.md").map(ROOT::resolve),
        list(ROOT.resolve("docs")).stream());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyJavaBlockStandsInACompiledFile(Path page) throws IOException {
    assertThat(find(JAVA_BLOCK, page))
        .filteredOn(block -> sources.stream().noneMatch(source -> holds(source, block)))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsToAFile(Path page) throws IOException {
    assertThat(find(LOCAL_LINK, page)).map(page::resolveSibling).allMatch(Files::exists);
  }

  private static boolean holds(String source, String block) {
    int from = 0;
    for (String part : block.split(Pattern.quote(GAP), -1)) {
      String lines = withoutLayout(part);
      int at = source.indexOf(lines, from);
      if (at < 0) {
        return false;
      }
      from = at + lines.length() - 1;
    }
    return true;
  }

  private static String withoutLayout(String code) {
    return code.lines()
        .filter(line -> !line.isBlank() && !line.strip().matches("/\\*\\*.*\\*/"))
        .map(line -> line.strip() + "\n")
        .collect(joining("", "\n", ""));
  }

  private static List<String> find(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().map(found -> found.group(1)).toList();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
