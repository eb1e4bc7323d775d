package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A line of {@code .ci/releases}. {@code .ci/guard} has built its commit. */
record Release(String version, String commit, int format) {
  private static final Path PROJECT = Path.of("../..").toAbsolutePath().normalize();

  /** Oldest first. */
  static List<Release> all() throws IOException {
    return Files.readAllLines(PROJECT.resolve(".ci/releases")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" +"))
        .map(words -> new Release(words[0], words[1], Integer.parseInt(words[2])))
        .toList();
  }

  Path checkout() {
    Path checkout = PROJECT.resolve("target/releases").resolve(commit);
    assertThat(checkout.resolve("built")).as("the build of %s by .ci/guard", version).exists();
    return checkout;
  }

  Jars jars() {
    return new Jars(version, jar("annotations"), jar("processor"), jar("runtime"));
  }

  private Path jar(String module) {
    return checkout().resolve("%1$s/target/tuplesmith-%1$s-%2$s.jar".formatted(module, version));
  }

  @Override
  public String toString() {
    return version;
  }
}
