package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.compilers.ClassFile;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Walks the types above a type, and fills in their type arguments on the way. */
final class Hierarchy {
  private final Compilation compilation;
  private final Findings findings;
  private final Map<String, JavaType> found = new LinkedHashMap<>();

  private Hierarchy(Compilation compilation, Findings findings) {
    this.compilation = compilation;
    this.findings = findings;
  }

  /** The type and all above it but {@code Object}, each once: parents first, in their order. */
  static List<JavaType> of(JavaType type, Compilation compilation, Findings findings) {
    Hierarchy hierarchy = new Hierarchy(compilation, findings);
    hierarchy.add(type);
    return List.copyOf(hierarchy.found.values());
  }

  private void add(JavaType type) {
    TypeElement element = type.element();
    if (found.containsKey(Mirrors.qualifiedName(element))) {
      return;
    }
    List<TypeMirror> parents = new ArrayList<>(element.getInterfaces());
    parents.add(element.getSuperclass());
    for (int i = 0; i < parents.size(); i++) {
      TypeMirror parent = parents.get(i);
      if (parent.getKind() == TypeKind.DECLARED) {
        NullMarks marks = new NullMarks();
        marks.addFrom(parent);
        Optional<ClassFile> file = compilation.classFiles().of(element);
        marks.addPaths(file.isPresent() ? file.get().nullablePathsOfParent(i) : List.of());
        JavaType above = JavaType.of(parent, marks, type.variables());
        if (!above.is(Object.class)) {
          add(above);
        }
      } else if (parent.getKind() != TypeKind.NONE) {
        findings.add(element, Problem.MISSING_TYPE, element.getSimpleName(), "the type " + parent);
      }
    }
    found.put(Mirrors.qualifiedName(element), type);
  }
}
