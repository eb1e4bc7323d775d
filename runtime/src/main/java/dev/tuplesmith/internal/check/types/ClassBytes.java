package dev.tuplesmith.internal.check.types;

import java.io.IOException;
import java.io.InputStream;

/** The class file of a loaded class. */
final class ClassBytes {
  private ClassBytes() {}

  static byte[] of(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      if (in == null) {
        throw new IOException(type + " has no class file");
      }
      return in.readAllBytes();
    }
  }
}
