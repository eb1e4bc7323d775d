package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.compilers.ClassFiles;
import dev.tuplesmith.processor.internal.compilers.Host;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** What the parser needs of the running compiler. */
public final class Compilation {
  private final ProcessingEnvironment environment;
  private final Host host;
  private final ClassFiles classFiles;
  private final Set<String> packagesWithSource = new HashSet<>();

  /** For one round. Looking for a type that does not exist is slow. */
  private final Map<String, Optional<TypeElement>> found = new HashMap<>();

  public Compilation(ProcessingEnvironment environment) {
    this.environment = environment;
    host = new Host(environment);
    classFiles = new ClassFiles(environment, host);
  }

  public void startRound(Set<? extends Element> roots) {
    found.clear();
    ElementFilter.packagesIn(roots)
        .forEach(root -> packagesWithSource.add(root.getQualifiedName().toString()));
    ElementFilter.typesIn(roots).forEach(classFiles::addRoot);
  }

  Elements elements() {
    return environment.getElementUtils();
  }

  Types types() {
    return environment.getTypeUtils();
  }

  Host host() {
    return host;
  }

  ClassFiles classFiles() {
    return classFiles;
  }

  JavaType object() {
    return JavaType.of(Objects.requireNonNull(find("", "java.lang.Object")), List.of());
  }

  /** The name of the type's module, or the empty string. */
  public String moduleOf(TypeElement type) {
    return moduleOf((Element) type);
  }

  String moduleOf(Element element) {
    ModuleElement module = elements().getModuleOf(element);
    return module == null ? "" : module.getQualifiedName().toString();
  }

  /** A class as a module sees it, or in any module if that name is empty. */
  @Nullable TypeElement find(String module, String className) {
    return found
        .computeIfAbsent(
            module + "/" + className,
            key ->
                Optional.ofNullable(
                    module.isEmpty()
                        ? elements().getTypeElement(className)
                        : elements()
                            .getTypeElement(elements().getModuleElement(module), className)))
        .orElse(null);
  }

  PackageElement findPackage(String module, String name) {
    return module.isEmpty()
        ? elements().getPackageElement(name)
        : elements().getPackageElement(elements().getModuleElement(module), name);
  }

  /** Whether code beside the schema could name this class. */
  public boolean sees(TypeElement schema, String className) {
    return find(moduleOf(schema), className) != null;
  }

  /** The schema of a generated class, if it is not being compiled and has the other's name. */
  public Optional<TypeElement> earlierNamesake(TypeElement schema, String generatedClass) {
    return Stream.ofNullable(find(moduleOf(schema), generatedClass))
        .flatMap(generated -> ElementFilter.fieldsIn(generated.getEnclosedElements()).stream())
        .filter(field -> field.getSimpleName().contentEquals("SCHEMA"))
        .flatMap(field -> JavaType.of(field.asType(), new NullMarks(), Map.of()).parts().stream())
        .flatMap(type -> Stream.ofNullable(type.declared()))
        .filter(other -> Mirrors.isSchema(other) && !classFiles.isRoot(other))
        .filter(other -> SchemaParser.nameOf(other).equals(SchemaParser.nameOf(schema)))
        .findFirst();
  }

  /** Whether the type is, or extends, the class with this name, which need not exist. */
  boolean isSubtype(TypeMirror type, String className) {
    TypeElement parent = find("", className);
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
    return element instanceof PackageElement named
        ? packagesWithSource.contains(named.getQualifiedName().toString())
        : classFiles.hasSourceOf(Mirrors.outermost(element));
  }

  /** Whether a schema was compiled earlier, and without this processor. */
  boolean lacksGeneratedClass(TypeElement schema) {
    return classFiles.of(schema).isPresent()
        && !classFiles.isRoot(schema)
        && !sees(schema, Mirrors.generatedName(schema).canonicalName());
  }

  public boolean isJavac() {
    return host.isJavac();
  }
}
