package dev.tuplesmith.compatibility;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.processor.SchemaProcessor;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One build of Tuplesmith. */
record Jars(String name, Path annotations, Path processor, Path runtime) {
  static final Jars TODAY =
      new Jars(
          "today",
          locationOf(StreamSchema.class),
          locationOf(SchemaProcessor.class),
          locationOf(Schema.class));

  /** Storm and the rest, with nothing of Tuplesmith. */
  private static final List<Path> LIBRARIES =
      Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
          .map(Path::of)
          .filter(entry -> entry.toString().endsWith(".jar") && !TODAY.all().contains(entry))
          .toList();

  List<Path> all() {
    return List.of(annotations, processor, runtime);
  }

  /** The class path of a user's program that consists of these folders. */
  String classPath(List<Path> program) {
    return Stream.of(program, List.of(annotations, runtime), LIBRARIES)
        .flatMap(List::stream)
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static Path locationOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
