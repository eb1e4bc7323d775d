package dev.tuplesmith.internal.type;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What the constant pool of a loaded class tells, and reflection does not. */
public final class ClassFile {
  private static final int TEXT = 1;
  private static final int METHOD = 10;
  private static final int DYNAMIC_CALL = 18;

  private static final ClassValue<Optional<ClassFile>> FILES =
      new ClassValue<>() {
        @Override
        protected Optional<ClassFile> computeValue(Class<?> type) {
          try {
            return Optional.of(new ClassFile(bytesOf(type)));
          } catch (IOException unreadable) {
            return Optional.empty();
          }
        }
      };

  private final Set<String> annotations = new HashSet<>();
  private final Set<String> calls = new HashSet<>();
  private final Set<String> dynamicCalls = new HashSet<>();

  /** Reads the pool as section 4.4 of the JVM's specification lays it out. */
  private ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    in.skipNBytes(8);
    int size = in.readUnsignedShort();
    int[] tags = new int[size];
    String[] texts = new String[size];
    int[] first = new int[size];
    int[] second = new int[size];
    for (int i = 1; i < size; i++) {
      tags[i] = in.readUnsignedByte();
      switch (tags[i]) {
        case TEXT -> texts[i] = in.readUTF();
        case 7, 8, 16, 19, 20 -> first[i] = in.readUnsignedShort();
        case 15 -> in.skipNBytes(3);
        case 5, 6 -> {
          in.skipNBytes(8);
          i++;
        }
        default -> {
          first[i] = in.readUnsignedShort();
          second[i] = in.readUnsignedShort();
        }
      }
    }
    for (int i = 1; i < size; i++) {
      if (tags[i] == METHOD) {
        calls.add(texts[first[first[i]]].replace('/', '.') + "." + texts[first[second[i]]]);
      } else if (tags[i] == DYNAMIC_CALL) {
        dynamicCalls.add(texts[first[second[i]]]);
      } else if (tags[i] == TEXT && texts[i].contains("tuplesmith/annotations/")) {
        annotations.add(texts[i].substring(texts[i].lastIndexOf('/') + 1).replace(";", ""));
      }
    }
  }

  /** Empty for a class that was made at run time. */
  public static Optional<ClassFile> of(Class<?> type) {
    return FILES.get(type);
  }

  public static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      if (in == null) {
        throw new IOException(type + " has no class file");
      }
      return in.readAllBytes();
    }
  }

  /**
   * Whether a record's {@code toString}, {@code equals} or {@code hashCode} is not the compiler's.
   */
  public static boolean recordHasOwn(Class<?> record, String method) {
    // The compiler's is one dynamic call of the same name.
    return of(record).filter(file -> !file.dynamicCalls.contains(method)).isPresent();
  }

  /** Whether the class or one of its members has this annotation of ours. */
  public boolean hasAnnotation(String simpleName) {
    return annotations.contains(simpleName);
  }

  /** Whether any code of the class calls a method of this name on that class. */
  public boolean calls(Class<?> owner, String method) {
    return calls.contains(owner.getName() + "." + method);
  }
}
