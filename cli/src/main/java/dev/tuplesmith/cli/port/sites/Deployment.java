package dev.tuplesmith.cli.port.sites;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.draft.SchemaNames;
import dev.tuplesmith.cli.port.source.Flows;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenComponent;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Which components of the surveyed topologies run each class of the source. */
public final class Deployment {
  /** Stands among a bolt's inputs if it gets tick tuples. */
  static final SeenStream TICKS =
      new SeenStream(new Tally().child(Note.STREAM, "__system", "__tick", "rate_secs"));

  /** How the survey ends the name of a lambda's class, after that of the class that holds it. */
  private static final String LAMBDA = "$$Lambda";

  private static final String INNER_TUPLE = "'%s' gets tuples inside its tuples";

  private final Program program;
  private final Flows flows;
  private final List<Component> components = new ArrayList<>();
  private final Map<TypeElement, List<Component>> byClass = new HashMap<>();
  private final Map<List<String>, List<Component>> lambdas = new HashMap<>();
  private final Map<SeenStream, String> emitters = new HashMap<>();
  private final Map<TypeElement, Origin> users = new HashMap<>();

  Deployment(List<Observations> topologies, Program program, Flows flows) {
    this.program = program;
    this.flows = flows;
    topologies.forEach(this::add);
    program.calls().stream()
        .filter(call -> call.getLeaf() instanceof NewClassTree)
        .forEach(this::noteMeddling);
    program.calls().forEach(this::noteInnerTuple);
    users.clear();
  }

  private void add(Observations topology) {
    Map<List<String>, List<SeenStream>> streams = new HashMap<>();
    Map<String, List<SeenStream>> outputs = new HashMap<>();
    for (SeenStream stream : topology.streams()) {
      streams
          .computeIfAbsent(List.of(stream.component(), stream.id()), key -> new ArrayList<>())
          .add(stream);
      outputs.computeIfAbsent(stream.component(), key -> new ArrayList<>()).add(stream);
    }
    for (SeenComponent seen : topology.components()) {
      Component component = new Component(seen.id());
      components.add(component);
      component.outputs.addAll(outputs.getOrDefault(seen.id(), List.of()));
      component.outputs.forEach(
          stream -> emitters.put(stream, SchemaNames.mainClassOf(seen).orElse("")));
      for (SeenComponent.Subscribed input : seen.inputs()) {
        List<SeenStream> found =
            streams.getOrDefault(List.of(input.component(), input.stream()), List.of());
        component.inputs.addAll(found);
        if (found.isEmpty()) {
          component.doubt =
              "the survey has no file of '%s', which feeds '%s'"
                  .formatted(input.component(), seen.id());
        }
      }
      if (component.outputs.stream().map(SeenStream::id).distinct().count()
          < component.outputs.size()) {
        component.doubt =
            "the fields of '%s' changed between the survey's runs".formatted(seen.id());
      }
      if (component.inputs.stream().anyMatch(input -> holdsATuple(input.tally()))) {
        component.doubt = INNER_TUPLE.formatted(seen.id());
      }
      if (seen.getsTicks()) {
        component.inputs.add(TICKS);
      }
      addClasses(seen, component);
    }
  }

  private void addClasses(SeenComponent seen, Component component) {
    for (String name : seen.classes()) {
      TypeElement type = program.declared(name).orElse(null);
      if (name.endsWith(LAMBDA)) {
        lambdas.computeIfAbsent(List.of(name, seen.id()), key -> new ArrayList<>()).add(component);
      } else if (type != null) {
        if (!seen.inputs().isEmpty() && program.isA(type.asType(), Storm.SPOUT)) {
          // A bolt may refer to a spout, but does not run it.
          continue;
        }
        component.classes.add(type);
        byClass.computeIfAbsent(type, key -> new ArrayList<>()).add(component);
        component.hasHiddenCode |= program.lineageOf(type).anyMatch(this::isHidden);
      } else if (!Storm.isNeutral(name)) {
        component.hasHiddenCode = true;
        component.doubt = "it runs together with %s, whose source is not here".formatted(name);
      }
    }
    component.hasHiddenCode |= component.classes.isEmpty();
  }

  private boolean isHidden(TypeElement type) {
    return type.getKind().isClass()
        && program.declarationOf(type).isEmpty()
        && !Storm.isNeutral(type.getQualifiedName().toString());
  }

  /** Tuples and collectors of a component's own making need not match its streams. */
  private void noteMeddling(TreePath creation) {
    TypeMirror type = program.typeOf(creation);
    if (program.isA(type, Storm.TUPLE) || Storm.isCollector(type, program)) {
      ownerOf(creation).stream()
          .flatMap(owner -> owner.components().stream())
          .forEach(
              component -> {
                component.hasHiddenCode = true;
                component.doubt =
                    "'%s' makes tuples or a collector of its own".formatted(component.id);
              });
    }
  }

  private static boolean holdsATuple(Tally seen) {
    return (seen.note() == Note.CLASS && seen.name().startsWith(Storm.TUPLE))
        || seen.children().stream().anyMatch(Deployment::holdsATuple);
  }

  /**
   * A tuple in a field, such as a window's late one, came on a stream that is none of the inputs.
   */
  private void noteInnerTuple(TreePath call) {
    TreePath around = Syntax.wrapped(call).getParentPath();
    if (around.getLeaf() instanceof TypeCastTree
        && Storm.tupleOf(call, ReadFinder.GETTER, program).isPresent()
        && program.typeOf(around).toString().contains(Storm.TUPLE)) {
      ownerOf(call).stream()
          .flatMap(owner -> owner.components().stream())
          .forEach(component -> component.doubt = INNER_TUPLE.formatted(component.id));
    }
  }

  public List<Component> components() {
    return components;
  }

  /** The binary name of the class that emits a stream, or nothing. */
  public String emitterOf(SeenStream stream) {
    return emitters.getOrDefault(stream, "");
  }

  /**
   * The components that run this code. Empty if it stands in no spout or bolt, or any may call it.
   */
  Optional<Origin> ownerOf(TreePath place) {
    boolean isStatic = false;
    for (TreePath at : Syntax.outwards(place).toList()) {
      if (at.getLeaf() instanceof MethodTree method) {
        isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
      } else if (at.getLeaf() instanceof LambdaExpressionTree && idGivenTo(at).isPresent()) {
        return Optional.of(usersOfLambda(at, idGivenTo(at).get()));
      } else if (at.getLeaf() instanceof ClassTree
          && program.elementOf(at) instanceof TypeElement type) {
        if (program.isA(type.asType(), Storm.COMPONENT)) {
          return isStatic ? Optional.empty() : Optional.of(usersOf(type));
        } else if (type.getModifiers().contains(Modifier.STATIC)
            && !type.getModifiers().contains(Modifier.PRIVATE)) {
          return Optional.empty();
        }
        isStatic = false;
      }
    }
    return Optional.empty();
  }

  /** A lambda is known only by its id and by the class around it. */
  private Origin usersOfLambda(TreePath lambda, String id) {
    TreePath around =
        Syntax.outwards(lambda)
            .filter(at -> at.getLeaf() instanceof ClassTree)
            .findFirst()
            .orElseThrow();
    String name =
        program.elements().getBinaryName((TypeElement) requireNonNull(program.elementOf(around)))
            + LAMBDA;
    List<Component> own = lambdas.getOrDefault(List.of(name, id), List.of());
    long namesakes =
        program.referencesTo(requireNonNull(program.elementOf(lambda.getParentPath()))).stream()
            .map(TreePath::getParentPath)
            .filter(call -> Syntax.outwards(call).anyMatch(at -> Syntax.is(at, around.getLeaf())))
            .filter(
                call ->
                    Syntax.arguments(call).stream()
                        .limit(1)
                        .anyMatch(given -> flows.string(given).orElse(id).equals(id)))
            .count();
    return Origin.of(
        own,
        own.isEmpty() || namesakes > 1
            ? "the survey does not tell which lambda is '" + id + "'"
            : null);
  }

  /** The components that are of this class or of a subclass. */
  public Origin usersOf(TypeElement type) {
    Origin known = users.get(type);
    if (known == null) {
      List<Component> own = byClass.getOrDefault(type, List.of());
      known =
          Origin.union(
              Stream.concat(
                  Stream.of(Origin.of(own, otherUseOf(type, own))),
                  program.subclassesOf(type).stream().map(this::usersOf)));
      users.put(type, known);
    }
    return known;
  }

  /** In a topology that was not surveyed, the same code may meet other streams. */
  private @Nullable String otherUseOf(TypeElement type, List<Component> own) {
    String name =
        type.getSimpleName().isEmpty() ? "an anonymous subclass" : type.getSimpleName().toString();
    List<TreePath> creations =
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .flatMap(constructor -> program.referencesTo(constructor).stream())
            .filter(
                use ->
                    use.getLeaf() instanceof NewClassTree
                        || use.getLeaf() instanceof MemberReferenceTree)
            .toList();
    if (own.isEmpty()) {
      boolean isOnlyAParent =
          creations.isEmpty()
              && (type.getModifiers().contains(Modifier.ABSTRACT)
                  || !program.subclassesOf(type).isEmpty());
      return isOnlyAParent ? null : name + " runs this code too, and is in no survey";
    }
    Set<String> ids = own.stream().map(component -> component.id).collect(Collectors.toSet());
    for (TreePath creation : creations) {
      Optional<String> id = idGivenTo(creation).filter(given -> !ids.contains(given));
      if (id.isPresent()) {
        return "%s also runs as '%s' in %s, which is in no survey"
            .formatted(name, id.get(), program.fileOf(creation).name());
      }
    }
    return creations.size() > own.size()
        ? "%s is created in %d places, but the surveys have only %d of them"
            .formatted(name, creations.size(), own.size())
        : null;
  }

  private Optional<String> idGivenTo(TreePath component) {
    return Syntax.callOn(component).isPresent()
        ? idGivenTo(Syntax.callOn(component).get())
        : Optional.of(component.getParentPath())
            .filter(
                call ->
                    Syntax.methodName(call).matches("setBolt|setSpout")
                        && Syntax.argumentIndex(component) == 1)
            .flatMap(call -> flows.string(Syntax.arguments(call).get(0)));
  }
}
