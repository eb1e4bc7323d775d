package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The libraries in the processor's jar may be passed on only with their licences. */
class NoticesTest {
  @Test
  void eachShadedLibraryHasItsLicenceInTheJar() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Jars.TODAY.processor());
        Stream<Path> shaded = Files.list(jar.getPath("dev/tuplesmith/processor/shaded"))) {
      List<Path> licences =
          shaded
              .map(library -> "META-INF/third-party/" + library.getFileName() + "-LICENSE.txt")
              .map(jar::getPath)
              .toList();

      assertThat(licences).isNotEmpty().allSatisfy(file -> assertThat(file).isNotEmptyFile());
    }
  }
}
