package dev.tuplesmith.processor.internal.compilers;

import com.palantir.javapoet.ClassName;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** Tells which types the compiler has the source of, and reads the class files of the others. */
public final class ClassFiles {
  private static final List<StandardLocation> ANYWHERE =
      List.of(
          StandardLocation.CLASS_PATH,
          StandardLocation.MODULE_PATH,
          StandardLocation.SOURCE_PATH,
          StandardLocation.CLASS_OUTPUT);

  private final ProcessingEnvironment environment;
  private final Host host;
  private final Set<ClassName> roots = new HashSet<>();
  private final Set<ClassName> sourceRoots = new HashSet<>();
  private final Map<ClassName, Optional<ClassFile>> byName = new HashMap<>();

  public ClassFiles(ProcessingEnvironment environment, Host host) {
    this.environment = environment;
    this.host = host;
  }

  /**
   * When only a type inside a schema has changed, Gradle makes the schema's class file a root. It
   * first removes the class files of all that it compiles from source, which tells the two apart
   * (ConsumersIT.gradleRegeneratesOnlyWhatChanged).
   */
  public void addRoot(TypeElement root) {
    boolean isClassFile =
        host.isGradle()
            && read(root, fileOf(root), List.of(StandardLocation.CLASS_OUTPUT)).isPresent();
    roots.add(ClassName.get(root));
    if (!isClassFile) {
      sourceRoots.add(ClassName.get(root));
    }
  }

  /** Whether the processor is run on this type, be it from source or from a class file. */
  public boolean isRoot(TypeElement type) {
    return roots.contains(ClassName.get(type).topLevelClassName());
  }

  /**
   * Unless a build tool has wrapped it, javac can be asked, and knows of its source path too
   * (SeparateCompilationTest.aStaleClassFileDoesNotOverruleItsSource).
   */
  public boolean hasSourceOf(TypeElement type) {
    if (type.getEnclosingElement() instanceof TypeElement outer) {
      return hasSourceOf(outer);
    }
    return host.offersTrees()
        ? Trees.instance(environment).getTree(type) != null
        : sourceRoots.contains(ClassName.get(type));
  }

  /** The class file of a type that is not being compiled, if the compiler lets it be read. */
  public Optional<ClassFile> of(TypeElement type) {
    return hasSourceOf(type)
        ? Optional.empty()
        : byName.computeIfAbsent(
            ClassName.get(type), name -> read(type, fileOf(type), ANYWHERE).map(ClassFile::new));
  }

  public boolean isFromAnotherProject(TypeElement type) {
    return !hasSourceOf(type)
        && read(type, fileOf(type), List.of(StandardLocation.CLASS_OUTPUT)).isEmpty();
  }

  /** Whether all that is known of this type is what the compiler shows of its class file. */
  public boolean isUnreadable(TypeElement type) {
    return !hasSourceOf(type)
        && !ClassName.get(type).canonicalName().startsWith("java.")
        && of(type).isEmpty()
        && read(type, ClassName.get(type).topLevelClassName().simpleName() + ".java", ANYWHERE)
            .isEmpty();
  }

  private static String fileOf(TypeElement type) {
    return String.join("$", ClassName.get(type).simpleNames()) + ".class";
  }

  private Optional<byte[]> read(TypeElement type, String file, List<StandardLocation> locations) {
    String packageName = ClassName.get(type).packageName();
    ModuleElement module = environment.getElementUtils().getModuleOf(type);
    for (StandardLocation location : locations) {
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
