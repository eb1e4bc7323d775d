package dev.tuplesmith.internal.type;

import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Where a build keeps the files that describe its schemas, and how their text is read. */
public final class SchemaFiles {
  /** Holds each current descriptor under its fingerprint. */
  public static final String CURRENT = "META-INF/tuplesmith/";

  /** Holds the descriptors that the user recorded. */
  public static final String HISTORY = CURRENT + "history/";

  /** Holds the generated class of each schema, under the hash of the schema's name. */
  public static final String NAMES = CURRENT + "names/";

  /** Beside current or recorded descriptors: their sensitive fields, by fingerprint. */
  public static final String SENSITIVE = "sensitive/";

  /** Beside current descriptors: how their fields read other versions, by fingerprint. */
  public static final String READING = "reading/";

  /** Beside recorded descriptors: the Avro schemas that each version has stored, by fingerprint. */
  public static final String MESSAGES = "messages/";

  /** Matches the name of a descriptor's file. */
  public static final String FINGERPRINT = "[0-9a-f]{8}";

  /** The size of the largest file that is read. */
  public static final int MAX_BYTES = 4 << 20;

  private SchemaFiles() {}

  /** The file in {@link #NAMES} for a schema's name. */
  public static String nameFile(String schemaName) {
    return HexFormat.of().formatHex(sha256(schemaName), 0, 8);
  }

  /** Parses each copy of a file that a class path holds. */
  public static <T> Set<T> readAll(ClassLoader loader, String file, Function<String, T> parser) {
    Set<T> found = new LinkedHashSet<>();
    Object reading = file;
    try {
      for (URL url : Collections.list(loader.getResources(file))) {
        reading = url;
        try (InputStream in = url.openStream()) {
          found.add(parser.apply(read(in)));
        }
      }
      return found;
    } catch (IOException | WireFormatException e) {
      throw new WireFormatException("Cannot read " + reading + ". " + e.getMessage(), e);
    }
  }

  /** Refuses a file that is too large, without reading all of it. */
  public static String read(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw tooLarge();
    }
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** The class that a file in {@link #NAMES} names. */
  public static String parseClassName(String text) {
    return String.join("\n", lines(text)).strip();
  }

  /** Undoes what editors and version control do: a byte order mark, line ends, trailing spaces. */
  public static List<String> lines(String text) {
    String content = text.startsWith("\uFEFF") ? text.substring(1) : text;
    return content.lines().map(String::stripTrailing).toList();
  }

  static WireFormatException tooLarge() {
    return new WireFormatException("Corrupt descriptor: it is larger than 4 MiB");
  }

  static byte[] sha256(String text) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }
}
