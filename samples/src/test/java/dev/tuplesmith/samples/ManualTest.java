package dev.tuplesmith.samples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's code is copied from files that the build compiles, and its links lead somewhere. */
class ManualTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\\R(.*?)```");
  private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)\\s]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");
  private static final String GAP = "// ...";

  private static final List<String> sources = new ArrayList<>();

  @BeforeAll
  static void readSources() throws IOException {
    for (Path module : modules()) {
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
    List<Path> pages = new ArrayList<>(list(ROOT));
    pages.addAll(list(ROOT.resolve("docs")));
    pages.addAll(list(ROOT.resolve("docs/reference")));
    modules().forEach(module -> pages.add(module.resolve("README.md")));
    return pages.stream().filter(page -> page.toString().endsWith(".md") && Files.exists(page));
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
  void everyLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
    for (String link : find(LOCAL_LINK, page)) {
      String[] fileAndHeading = link.split("#", 2);
      Path file = link.startsWith("#") ? page : page.resolveSibling(fileAndHeading[0]);
      assertThat(file).as("%s in %s", link, page).exists();
      if (fileAndHeading.length > 1) {
        assertThat(find(HEADING, file))
            .as("%s in %s", link, page)
            .map(ManualTest::anchor)
            .contains(fileAndHeading[1]);
      }
    }
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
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

  private static List<Path> modules() throws IOException {
    return Stream.concat(list(ROOT).stream(), list(ROOT.resolve("tests")).stream()).toList();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }
}
