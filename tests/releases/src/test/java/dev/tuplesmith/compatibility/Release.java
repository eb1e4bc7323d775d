package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A line of {@code .ci/releases}. {@code .ci/guard} has built its commit. */
record Release(String version, String commit) {
  static final Path PROJECT = Path.of("../..").toAbsolutePath().normalize();

  /** Oldest first. */
  static List<Release> all() throws IOException {
    return Files.readAllLines(PROJECT.resolve(".ci/releases")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" +"))
        .map(words -> new Release(words[0], words[1]))
        .toList();
  }

  Path checkout() {
    Path checkout = PROJECT.resolve("target/releases").resolve(commit);
    assertThat(checkout.resolve("built")).as("the build of %s by .ci/guard", version).exists();
    return checkout;
  }

  Jars jars() {
    return new Jars(version, checkout(), version);
  }
}
