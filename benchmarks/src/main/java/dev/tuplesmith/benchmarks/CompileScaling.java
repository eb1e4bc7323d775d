package dev.tuplesmith.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/** The whole of javac, with the processor, on schemas of five fields. */
final class CompileScaling extends Scaling {
  private static final String SOURCE =
      """
      package scale;

      @dev.tuplesmith.annotations.StreamSchema
      public interface Event%d {
        String name();
        long count();
        java.time.Instant at();
        java.util.List<String> tags();
        java.util.Optional<Double> score();
      }
      """;

  private final Path folder;

  CompileScaling(Path folder) {
    super("compile schemas");
    this.folder = folder;
  }

  @Override
  Runnable prepare(int count) {
    List<String> arguments = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path")));
    arguments.addAll(List.of("-processor", "dev.tuplesmith.processor.SchemaProcessor"));
    try {
      Path project = Files.createDirectories(folder.resolve("schemas-" + count));
      arguments.addAll(List.of("-d", project.resolve("classes").toString()));
      for (int i = 0; i < count; i++) {
        Path file = project.resolve("Event" + i + ".java");
        arguments.add(Files.writeString(file, SOURCE.formatted(i)).toString());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    return () -> {
      if (javac.run(System.out, System.err, arguments.toArray(String[]::new)) != 0) {
        throw new IllegalStateException("The schemas did not compile");
      }
    };
  }
}
