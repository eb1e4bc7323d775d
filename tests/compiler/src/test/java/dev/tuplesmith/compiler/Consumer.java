package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user's project outside the checkout, which takes the installed artifacts. */
record Consumer(Path root) {
  /** Copies a folder of the test resources. */
  static Consumer copyOf(String folder, Path root) throws IOException {
    Path template = Project.RESOURCES.resolve(folder);
    for (Path file : Project.filesIn(template, "")) {
      Path copy = root.resolve(template.relativize(file));
      if (Files.isRegularFile(file)) {
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return new Consumer(root);
  }

  /** Builds with the README's snippet. */
  void packageWithMaven() throws Exception {
    edit("pom.xml", "<!-- README -->", snippet("xml"));
    run("mvn", "-B", "-q", "package");
  }

  static String snippet(String language) throws IOException {
    return snippet("README.md", language);
  }

  /** The one block in this language on a page of the manual. */
  static String snippet(String page, String language) throws IOException {
    List<String> blocks =
        Pattern.compile("(?s)```" + language + "\n(.*?)```")
            .matcher(Files.readString(Path.of("../..", page)))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).as("the %s blocks of %s", language, page).hasSize(1);
    return blocks.get(0);
  }

  void edit(String name, String old, String replacement) throws IOException {
    Path file = root.resolve(name);
    assertThat(file).content().contains(old);
    Files.writeString(file, Files.readString(file).replace(old, replacement));
  }

  List<String> runMain(String jars) throws Exception {
    return runMain(jars, "app.Main");
  }

  /** With neither this build's classes nor Thrift, which a user has no need of. */
  List<String> runMain(String jars, String mainClass) throws Exception {
    String classPath =
        Stream.concat(
                Stream.of(jars),
                Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .filter(entry -> entry.endsWith(".jar"))
                    .filter(
                        jar ->
                            !new File(jar).getName().matches("(tuplesmith|libthrift|jspecify).*")))
            .collect(Collectors.joining(File.pathSeparator));
    return run(System.getProperty("java.home") + "/bin/java", "-cp", classPath, mainClass);
  }

  List<String> run(String... command) throws Exception {
    return run(0, command);
  }

  List<String> run(int expectedCode, String... command) throws Exception {
    Path log = root.resolve("output.log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    int exitCode = builder.start().waitFor();
    assertThat(exitCode).as(Files.readString(log)).isEqualTo(expectedCode);
    return Files.readAllLines(log);
  }
}
