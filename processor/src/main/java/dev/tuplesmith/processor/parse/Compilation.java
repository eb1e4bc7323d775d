package dev.tuplesmith.processor.parse;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.StandardLocation;

/** What the parser needs of the running compiler, and of the class files that it reads. */
public final class Compilation {
  private static final int FIRST_JAVAC_WITH_TYPE_ANNOTATIONS = 22;

  private final ProcessingEnvironment environment;
  private final Set<String> sourceTypes = new HashSet<>();
  private final Map<String, Optional<ClassFile>> classFiles = new HashMap<>();

  public Compilation(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Notes which types a round compiles from source. */
  public void addSources(Set<? extends Element> roots) {
    ElementFilter.typesIn(roots).forEach(type -> sourceTypes.add(Mirrors.qualifiedName(type)));
  }

  Elements elements() {
    return environment.getElementUtils();
  }

  Types types() {
    return environment.getTypeUtils();
  }

  /** Whether the type is, or extends, the class with this name, which need not exist. */
  boolean isSubtype(TypeMirror type, String className) {
    TypeElement parent = elements().getTypeElement(className);
    return parent != null
        && types().isSubtype(types().erasure(type), types().erasure(parent.asType()));
  }

  boolean throwsChecked(ExecutableElement method) {
    return method.getThrownTypes().stream()
        .anyMatch(
            type ->
                !isSubtype(type, "java.lang.RuntimeException")
                    && !isSubtype(type, "java.lang.Error"));
  }

  boolean hasSourceOf(Element element) {
    return sourceTypes.contains(Mirrors.qualifiedName(Mirrors.outermost(element)));
  }

  /** Whether a schema was compiled earlier, and without this processor. */
  boolean lacksGeneratedClass(TypeElement schema) {
    return classFileOf(schema).isPresent()
        && elements().getTypeElement(Mirrors.generatedName(schema).canonicalName()) == null;
  }

  /** The class file of a type that is not being compiled, if the compiler lets it be read. */
  Optional<ClassFile> classFileOf(TypeElement type) {
    if (hasSourceOf(type)) {
      return Optional.empty();
    }
    return classFiles.computeIfAbsent(
        Mirrors.qualifiedName(type),
        name ->
            read(type, String.join("$", Mirrors.className(type).simpleNames()) + ".class")
                .map(ClassFile::new));
  }

  /** Whether all that is known of this type is what the compiler shows of its class file. */
  boolean hasOnlyCompilersViewOf(TypeElement type) {
    return !hasSourceOf(type)
        && !Mirrors.qualifiedName(type).startsWith("java.")
        && classFileOf(type).isEmpty()
        && read(type, Mirrors.outermost(type).getSimpleName() + ".java").isEmpty();
  }

  /** Only javac is known to list a class file's methods in the order of their declaration. */
  boolean keepsMethodOrder() {
    return elements().getClass().getName().startsWith("com.sun.tools.javac.");
  }

  boolean hidesTypeAnnotations() {
    return keepsMethodOrder() && Runtime.version().feature() < FIRST_JAVAC_WITH_TYPE_ANNOTATIONS;
  }

  private Optional<byte[]> read(TypeElement type, String file) {
    String packageName = Mirrors.className(type).packageName();
    ModuleElement module = elements().getModuleOf(type);
    for (StandardLocation location :
        List.of(
            StandardLocation.CLASS_PATH,
            StandardLocation.MODULE_PATH,
            StandardLocation.SOURCE_PATH,
            StandardLocation.CLASS_OUTPUT)) {
      boolean inModule = location.isModuleOrientedLocation() && module != null;
      String where = inModule ? module.getQualifiedName() + "/" + packageName : packageName;
      try (InputStream in =
          environment.getFiler().getResource(location, where, file).openInputStream()) {
        return Optional.of(in.readAllBytes());
      } catch (IOException | RuntimeException notThere) {
        // Compilers differ in how they say that a location is unset or lacks the file.
      }
    }
    return Optional.empty();
  }
}
