package dev.tuplesmith.processor.internal.compilers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.TypeReference;

/**
 * What compilers lose of a class file: ECJ the order of its members, and javac before 22 its type
 * annotations. Reading it here gives one source the same schema under all of them
 * (CasesTest.fingerprintsAreThePinnedOnes).
 */
public final class ClassFile {
  private static final int MAJOR_VERSION_OFFSET = 6;

  /** In place of a path: the annotation sits on the field, and not in its type. */
  public static final String DECLARATION = "declaration";

  /** The paths in a field's type that are marked one way or the other. */
  public record FieldMarks(List<String> nullable, List<String> nonNull) {
    FieldMarks() {
      this(new ArrayList<>(), new ArrayList<>());
    }

    private void add(String descriptor, String path) {
      String annotation = Type.getType(descriptor).getClassName().replace('$', '.');
      if (annotation.matches("(.*\\.)?Nullable")) {
        nullable.add(path);
      } else if (meansNonNull(annotation)) {
        nonNull.add(path);
      }
    }
  }

  private final Map<String, FieldMarks> fields = new LinkedHashMap<>();
  private final List<String> accessors = new ArrayList<>();
  private final Map<String, List<String>> nullablePaths = new HashMap<>();

  ClassFile(byte[] bytes) {
    // ASM refuses versions newer than itself, though the parts read here do not change.
    bytes[MAJOR_VERSION_OFFSET] = 0;
    bytes[MAJOR_VERSION_OFFSET + 1] = Opcodes.V17;
    new ClassReader(bytes).accept(new Reader(), ClassReader.SKIP_CODE);
  }

  /** Bean Validation's {@code NotNull} is a rule to check later, which a value may well break. */
  public static boolean meansNonNull(String annotation) {
    return annotation.matches("(.*\\.)?(NonNull|Nonnull|NotNull)")
        && !annotation.contains(".validation.");
  }

  /** The names of the instance fields, in the order of their declaration. */
  public List<String> fieldNames() {
    return List.copyOf(fields.keySet());
  }

  public FieldMarks marksOfField(String name) {
    return fields.getOrDefault(name, new FieldMarks());
  }

  /** The position of a method with no parameters among those of its class, or -1. */
  public int positionOf(String accessor) {
    return accessors.indexOf(accessor);
  }

  /** Where a {@code Nullable} sits in the type of an accessor, or of the record field behind it. */
  public List<String> nullablePathsOf(String accessor) {
    return nullablePaths.getOrDefault(accessor, List.of());
  }

  /**
   * Where a {@code Nullable} sits in the type arguments of the interface at this index, or of the
   * superclass at -1.
   */
  public List<String> nullablePathsOfParent(int index) {
    return nullablePathsOf(String.valueOf(index));
  }

  private @Nullable AnnotationVisitor note(
      String owner, @Nullable TypePath path, String annotation) {
    if (annotation.endsWith("/Nullable;")
        || annotation.endsWith("$Nullable;")
        || annotation.equals("LNullable;")) {
      nullablePaths.computeIfAbsent(owner, key -> new ArrayList<>()).add(stepsOf(path));
    }
    return null;
  }

  /** A dot steps to an inner class, which is the same place for our purpose. */
  private static String stepsOf(@Nullable TypePath path) {
    return path == null ? "" : path.toString().replace(".", "");
  }

  private final class Reader extends ClassVisitor {
    Reader() {
      super(Opcodes.ASM9);
    }

    @Override
    public @Nullable AnnotationVisitor visitTypeAnnotation(
        int reference, @Nullable TypePath path, String annotation, boolean visible) {
      TypeReference site = new TypeReference(reference);
      return site.getSort() == TypeReference.CLASS_EXTENDS
          ? note(String.valueOf(site.getSuperTypeIndex()), path, annotation)
          : null;
    }

    @Override
    public @Nullable FieldVisitor visitField(
        int access, String name, String descriptor, String signature, Object value) {
      if ((access & Opcodes.ACC_STATIC) != 0) {
        return null;
      }
      FieldMarks marks = new FieldMarks();
      fields.put(name, marks);
      return new FieldVisitor(api) {
        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
          marks.add(annotation, DECLARATION);
          return null;
        }

        @Override
        public @Nullable AnnotationVisitor visitTypeAnnotation(
            int reference, @Nullable TypePath path, String annotation, boolean visible) {
          marks.add(annotation, stepsOf(path));
          return note(name, path, annotation);
        }
      };
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      if (!descriptor.startsWith("()") || (access & Opcodes.ACC_SYNTHETIC) != 0) {
        return null;
      }
      accessors.add(name);
      return new MethodVisitor(api) {
        @Override
        public @Nullable AnnotationVisitor visitTypeAnnotation(
            int reference, @Nullable TypePath path, String annotation, boolean visible) {
          boolean onResult = new TypeReference(reference).getSort() == TypeReference.METHOD_RETURN;
          return onResult ? note(name, path, annotation) : null;
        }
      };
    }
  }
}
