package dev.tuplesmith.cli.port.source;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The attributed source, indexed once, so that no question about it has to search it again. */
public final class Program {
  private static final Pattern INFERRED =
      Pattern.compile("\\b(final +)?(lombok\\.)?va[lr][ \\t]+\\z");
  private static final int MAX_INFERRED = 40;

  private final Trees trees;
  private final Types types;
  private final Elements elements;
  private final Map<CompilationUnitTree, SourceFile> units;
  private final Map<Element, TreePath> declarations = new HashMap<>();
  private final Map<Element, List<TreePath>> references = new HashMap<>();
  private final Map<String, TypeElement> classes = new LinkedHashMap<>();
  private final Map<Element, List<TypeElement>> subclasses = new HashMap<>();
  private final Map<String, Optional<TypeElement>> named = new HashMap<>();
  private final Set<String> typeNames = new HashSet<>();
  private final List<TreePath> calls = new ArrayList<>();
  private final List<TreePath> methodReferences = new ArrayList<>();

  public Program(Javac.Outcome compiled) {
    trees = Trees.instance(compiled.task());
    types = compiled.task().getTypes();
    elements = compiled.task().getElements();
    units = compiled.units();
    units.keySet().forEach(unit -> new Indexer().scan(unit, null));
  }

  private final class Indexer extends TreePathScanner<@Nullable Void, @Nullable Void> {
    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
      if (tree != null && getCurrentPath() != null) {
        index(Syntax.child(getCurrentPath(), tree));
      }
      return super.scan(tree, null);
    }
  }

  private void index(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof MethodInvocationTree || tree instanceof NewClassTree) {
      calls.add(path);
    } else if (tree instanceof MemberReferenceTree) {
      methodReferences.add(path);
    }
    Element element = tree instanceof MethodInvocationTree ? null : trees.getElement(path);
    if (element instanceof TypeElement) {
      typeNames.add(element.getSimpleName().toString());
    }
    if (element == null) {
      return;
    } else if (tree instanceof ClassTree
        || tree instanceof MethodTree
        || tree instanceof VariableTree) {
      declarations.put(element, path);
    } else if (element instanceof VariableElement || element instanceof ExecutableElement) {
      references.computeIfAbsent(element, key -> new ArrayList<>()).add(path);
    }
    if (tree instanceof ClassTree && element instanceof TypeElement type) {
      classes.put(elements.getBinaryName(type).toString(), type);
      parentsOf(type)
          .forEach(
              parent -> subclasses.computeIfAbsent(parent, key -> new ArrayList<>()).add(type));
    }
  }

  public Types types() {
    return types;
  }

  public Elements elements() {
    return elements;
  }

  /** Each call and each {@code new}, in the order of the source. */
  public List<TreePath> calls() {
    return calls;
  }

  /** Each {@code x::name} with a matching name. */
  public Stream<TreePath> methodReferences(String name) {
    return methodReferences.stream()
        .filter(path -> ((MemberReferenceTree) path.getLeaf()).getName().toString().matches(name));
  }

  /** The simple name of each type that the source declares or names. */
  public Set<String> typeNames() {
    return typeNames;
  }

  /** A class of the source. */
  public Optional<TypeElement> declared(String binaryName) {
    return Optional.ofNullable(classes.get(binaryName));
  }

  /** A class of the source or of the class path. */
  public Optional<TypeElement> find(String binaryName) {
    return named.computeIfAbsent(
        binaryName,
        name ->
            declared(name)
                .or(() -> Optional.ofNullable(elements.getTypeElement(name.replace('$', '.')))));
  }

  public List<TypeElement> subclassesOf(TypeElement type) {
    return subclasses.getOrDefault(type, List.of());
  }

  private Stream<TypeElement> parentsOf(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .map(types::asElement)
        .filter(TypeElement.class::isInstance)
        .map(TypeElement.class::cast);
  }

  /** The class with all that it extends and implements. */
  public Stream<TypeElement> lineageOf(TypeElement type) {
    return Stream.concat(Stream.of(type), parentsOf(type).flatMap(this::lineageOf)).distinct();
  }

  public Optional<TreePath> declarationOf(@Nullable Element element) {
    return Optional.ofNullable(declarations.get(element));
  }

  /** Where a variable or a method is named. For a constructor, these are the {@code new}s too. */
  public List<TreePath> referencesTo(Element element) {
    return references.getOrDefault(element, List.of());
  }

  public @Nullable Element elementOf(TreePath path) {
    return trees.getElement(Syntax.bare(path));
  }

  public TypeMirror typeOf(TreePath path) {
    return Objects.requireNonNullElseGet(
        trees.getTypeMirror(path), () -> types.getNoType(TypeKind.NONE));
  }

  /** The qualified name of its class, or its spelling if it has none. */
  public String nameOf(TypeMirror type) {
    return types.asElement(type) instanceof TypeElement element
        ? element.getQualifiedName().toString()
        : type.toString();
  }

  /** The qualified name of the class that declares the method, or nothing if it is no call. */
  public String ownerOf(TreePath call) {
    return elementOf(call) instanceof ExecutableElement method
        ? nameOf(requireNonNull(method.getEnclosingElement()).asType())
        : "";
  }

  public boolean isA(TypeMirror type, String className) {
    return (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
        && find(className)
            .filter(parent -> types.isSubtype(types.erasure(type), types.erasure(parent.asType())))
            .isPresent();
  }

  public SourceFile fileOf(TreePath path) {
    return requireNonNull(units.get(path.getCompilationUnit()));
  }

  public int start(TreePath path) {
    int start =
        (int)
            trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
    if (start > 0 && path.getLeaf() instanceof VariableTree) {
      // Lombok takes its val out of the tree, which then starts at the variable's name.
      Matcher inferred =
          INFERRED.matcher(fileOf(path).text()).region(Math.max(0, start - MAX_INFERRED), start);
      return inferred.find() ? inferred.start() : start;
    }
    return start;
  }

  public int end(TreePath path) {
    return (int)
        trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
  }

  /** Empty for what javac or Lombok added. */
  public String textOf(TreePath path) {
    return start(path) < 0 || end(path) <= start(path)
        ? ""
        : fileOf(path).text().substring(start(path), end(path));
  }

  public long lineOf(TreePath path) {
    return path.getCompilationUnit().getLineMap().getLineNumber(Math.max(0, start(path)));
  }

  /** Whether its declaration spells its type, and has no {@code var} or Lombok's {@code val}. */
  public boolean spellsItsType(TreePath variable) {
    Tree type = ((VariableTree) variable.getLeaf()).getType();
    return type != null && !textOf(Syntax.child(variable, type)).matches("|(lombok\\.)?va[rl]|@.*");
  }
}
