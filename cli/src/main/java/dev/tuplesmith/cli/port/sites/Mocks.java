package dev.tuplesmith.cli.port.sites;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * What the project's tests do to a component in Storm's place. It goes by the names in a test and
 * in the test classes that it uses, so it needs no class path, and in doubt it finds too much.
 */
public final class Mocks {
  /** What a test may do, which some rewriting would disturb. */
  enum Habit {
    MOCKS_TUPLES("mocks its tuples"),
    MAKES_TUPLES("makes tuples whose fields may differ from the stream's"),
    WATCHES_EMITS("depends on how it emits"),
    WATCHES_DECLARER("depends on how it declares its streams");

    private final String words;

    Habit(String words) {
      this.words = words;
    }
  }

  /** Stands before the name of a type that is mocked or cast to. No Java name does so. */
  private static final String MOCKED = "mock ";

  private static final String CAST = "cast ";

  private final Map<String, Map<Habit, String>> byClass = new HashMap<>();

  public Mocks(Iterable<? extends CompilationUnitTree> tests) {
    Map<String, Set<String>> namesByTest = new TreeMap<>();
    for (CompilationUnitTree unit : tests) {
      String test =
          Path.of(unit.getSourceFile().toUri()).getFileName().toString().replace(".java", "");
      new Collector().scan(unit, namesByTest.computeIfAbsent(test, key -> new HashSet<>()));
    }
    for (String test : namesByTest.keySet()) {
      Set<String> names = new HashSet<>();
      gather(test, namesByTest, names);
      for (Habit habit : Habit.values()) {
        if (shows(names, habit)) {
          names.forEach(
              name ->
                  byClass
                      .computeIfAbsent(name, key -> new EnumMap<>(Habit.class))
                      .putIfAbsent(habit, test));
        }
      }
    }
  }

  private static void gather(String name, Map<String, Set<String>> namesByTest, Set<String> all) {
    if (all.add(name)) {
      namesByTest.getOrDefault(name, Set.of()).forEach(each -> gather(each, namesByTest, all));
    }
  }

  private static boolean shows(Set<String> names, Habit habit) {
    boolean mocksTuples = hasAny(names, MOCKED + "Tuple", MOCKED + "TupleImpl", "MockTupleHelpers");
    return switch (habit) {
      case MOCKS_TUPLES -> mocksTuples;
      // A typed read asks a mock for more than the test expects, which only a lenient one answers.
      case MAKES_TUPLES ->
          hasAny(names, "testTuple", "TupleImpl")
              || (mocksTuples
                  && (!names.contains("mockito")
                      || hasAny(
                          names,
                          "getFields",
                          "verifyNoMoreInteractions",
                          "MockitoExtension",
                          "MockitoJUnitRunner",
                          "STRICT_STUBS")));
      case WATCHES_EMITS ->
          names.contains(CAST + "Values")
              || (hasAny(names, "emit", "emitDirect")
                  && names.stream()
                      .anyMatch(
                          name -> name.startsWith(MOCKED) && name.endsWith("OutputCollector")));
      case WATCHES_DECLARER ->
          names.contains(MOCKED + "OutputFieldsDeclarer")
              && hasAny(names, "declare", "declareStream");
    };
  }

  private static boolean hasAny(Set<String> names, String... wanted) {
    return Stream.of(wanted).anyMatch(names::contains);
  }

  /** A sentence on a test that does this to the class of a site, or to a component that runs it. */
  Optional<String> find(Habit habit, TreePath site, Origin origin, Program program) {
    Stream<TypeElement> around =
        Syntax.outwards(site)
            .filter(at -> at.getLeaf() instanceof ClassTree type && !type.getSimpleName().isEmpty())
            .limit(1)
            .map(at -> (TypeElement) requireNonNull(program.elementOf(at)));
    Stream<TypeElement> running =
        origin.components().stream()
            .flatMap(component -> component.classes.stream())
            .flatMap(program::lineageOf);
    return Stream.concat(running, around)
        .filter(type -> program.declarationOf(type).isPresent())
        .flatMap(
            type ->
                Stream.ofNullable(
                    byClass.getOrDefault(type.getSimpleName().toString(), Map.of()).get(habit)))
        .findFirst()
        .map(test -> test + " " + habit.words);
  }

  private static final class Collector extends TreeScanner<@Nullable Void, Set<String>> {
    @Override
    public @Nullable Void scan(@Nullable Tree tree, Set<String> names) {
      if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
        names.add(lastName(tree));
      } else if (tree instanceof MethodInvocationTree call && stubsAGetter(call)) {
        names.add(MOCKED + "Tuple");
      } else if (tree instanceof TypeCastTree cast) {
        names.add(CAST + lastName(cast.getType()));
      } else if (tree instanceof MethodInvocationTree call
          && isMocking(call)
          && !call.getArguments().isEmpty()) {
        Tree first = call.getArguments().get(0);
        names.add(
            MOCKED
                + lastName(
                    first instanceof MemberSelectTree literal
                        ? literal.getExpression()
                        : first instanceof NewClassTree real ? real.getIdentifier() : first));
      } else if (tree instanceof VariableTree variable
          && ((variable.getInitializer() instanceof MethodInvocationTree call && isMocking(call))
              || variable.getModifiers().getAnnotations().stream()
                  .anyMatch(mark -> lastName(mark.getAnnotationType()).matches("Mock|Spy")))) {
        names.add(MOCKED + lastName(variable.getType()));
      }
      return super.scan(tree, names);
    }

    /** This finds the mocks that a library's helper makes. */
    private static boolean stubsAGetter(MethodInvocationTree call) {
      return lastName(call.getMethodSelect()).matches("when|given|expect")
          && call.getArguments().stream()
              .anyMatch(
                  stub ->
                      stub instanceof MethodInvocationTree getter
                          && !getter.getArguments().isEmpty()
                          && lastName(getter.getMethodSelect()).matches(ReadFinder.GETTER));
    }

    private static boolean isMocking(MethodInvocationTree call) {
      return lastName(call.getMethodSelect()).matches("mock\\w*|spy|\\w+Mock");
    }

    private static String lastName(@Nullable Tree name) {
      return name instanceof MemberSelectTree select
          ? select.getIdentifier().toString()
          : name instanceof IdentifierTree simple ? simple.getName().toString() : "";
    }
  }
}
