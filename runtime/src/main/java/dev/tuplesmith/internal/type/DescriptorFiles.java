package dev.tuplesmith.internal.type;

import static dev.tuplesmith.internal.type.SchemaFiles.CURRENT;
import static dev.tuplesmith.internal.type.SchemaFiles.NAMES;
import static dev.tuplesmith.internal.type.SchemaFiles.readAll;

import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Looks up the files under {@code META-INF/tuplesmith} on a class path. */
public final class DescriptorFiles {
  /** Holds the descriptors that the user recorded. */
  public static final String HISTORY = SchemaFiles.HISTORY;

  private static final String KEEP_FILES = "Make sure that the build keeps " + CURRENT + " whole.";

  private DescriptorFiles() {}

  /**
   * The current or recorded descriptor with this fingerprint.
   *
   * @throws WireFormatException if there is none, or more than one, or it is corrupt
   */
  public static Descriptor find(ClassLoader loader, int fingerprint) {
    String hex = HexFormat.of().toHexDigits(fingerprint);
    Function<String, Descriptor> parser = text -> Descriptor.parseFile(text, hex);
    Set<Descriptor> found = readAll(loader, CURRENT + hex, parser);
    found.addAll(readAll(loader, HISTORY + hex, parser));
    if (found.isEmpty()) {
      throw new WireFormatException(
          "No schema on the class path has the fingerprint %s. If an earlier build wrote this frame, record that build's descriptors in %s. %s"
              .formatted(hex, HISTORY, KEEP_FILES));
    }
    if (found.size() > 1) {
      throw new WireFormatException(
          "The schemas %s share the fingerprint %s. Change the name of a field in the newest."
              .formatted(found.stream().map(Descriptor::name).toList(), hex));
    }
    return found.iterator().next();
  }

  /** Whether a current or recorded descriptor has this fingerprint. */
  public static boolean exists(ClassLoader loader, int fingerprint) {
    String hex = HexFormat.of().toHexDigits(fingerprint);
    return loader.getResource(CURRENT + hex) != null || loader.getResource(HISTORY + hex) != null;
  }

  /** The fingerprints of all recorded versions. Files with other names are passed over. */
  public static List<Integer> recordedFingerprints(ClassLoader loader) {
    return list(loader, HISTORY, SchemaFiles.FINGERPRINT).map(HexFormat::fromHexDigits).toList();
  }

  /** The names of all generated classes. */
  public static List<String> generatedClasses(ClassLoader loader) {
    return list(loader, NAMES, "[0-9a-f]{16}")
        .flatMap(file -> readClassNames(loader, file).stream())
        .sorted()
        .toList();
  }

  /**
   * The name of the generated class of the schema with this name.
   *
   * @throws WireFormatException if there is none, or more than one
   */
  public static String classOf(ClassLoader loader, String schemaName) {
    Set<String> found = readClassNames(loader, SchemaFiles.nameFile(schemaName));
    if (found.isEmpty()) {
      throw new WireFormatException(
          "No schema on the class path is named %s. If its class moved, keep that name with @StreamSchema(name = ...). %s"
              .formatted(schemaName, KEEP_FILES));
    }
    if (found.size() > 1) {
      throw new WireFormatException(
          "The classes %s all claim the schema name %s. Give each its own, or drop the stale jar."
              .formatted(found, schemaName));
    }
    return found.iterator().next();
  }

  private static Set<String> readClassNames(ClassLoader loader, String file) {
    return readAll(loader, NAMES + file, SchemaFiles::parseClassName);
  }

  private static Stream<String> list(ClassLoader loader, String folder, String pattern) {
    Set<String> names = new TreeSet<>();
    try {
      for (URL url : Collections.list(loader.getResources(folder))) {
        names.addAll(list(url, folder));
      }
    } catch (IOException | URISyntaxException e) {
      throw new WireFormatException("Cannot list " + folder + ". " + e.getMessage(), e);
    }
    return names.stream().filter(name -> name.matches(pattern));
  }

  private static List<String> list(URL url, String folder) throws IOException, URISyntaxException {
    if (url.openConnection() instanceof JarURLConnection connection) {
      // A cached jar is shared, and must not be closed.
      connection.setUseCaches(false);
      try (JarFile jar = connection.getJarFile()) {
        return jar.stream()
            .map(JarEntry::getName)
            .filter(name -> name.startsWith(folder))
            .map(name -> name.substring(folder.length()))
            .toList();
      }
    }
    try (Stream<Path> files = Files.list(Path.of(url.toURI()))) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
