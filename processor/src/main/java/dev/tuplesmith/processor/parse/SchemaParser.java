package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.SchemaModel;
import dev.tuplesmith.processor.model.Struct;
import dev.tuplesmith.processor.parse.StructParser.Parsed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Parses one annotated type, with every struct inside it. */
public final class SchemaParser {
  /** Keeps the initializer of the generated codecs under the JVM's 64 KB. */
  private static final int MAX_TYPES = 1000;

  /** The generated class's public member types, whose names are fixed. */
  private static final Set<String> GENERATED_MEMBERS = Set.of("Builder", "Keys", "Serializer");

  private final Compilation compilation;
  private final Findings findings;
  private final TypeElement element;
  private final JavaType type;
  private final ClassName generated;
  private final Map<String, Parsed> parsed = new LinkedHashMap<>();

  public SchemaParser(Compilation compilation, Findings findings, TypeElement element) {
    this.compilation = compilation;
    this.findings = findings;
    this.element = element;
    type = JavaType.of(element, List.of());
    generated = Mirrors.generatedName(element);
  }

  /** The model, or nothing if there are findings. */
  public Optional<SchemaModel> parse() {
    if (!canBeSchema(element) || !parseStructs()) {
      return Optional.empty();
    }
    Map<String, Struct> structs = new HashMap<>();
    parsed.forEach((key, each) -> structs.put(key, each.struct()));
    Struct root = Objects.requireNonNull(structs.get(type.key()));
    List<JavaType> hierarchy =
        root.isRecord() ? List.of() : new Members(compilation, findings).hierarchyOf(type);
    Set<String> memberTypes =
        hierarchy.stream()
            .flatMap(each -> ElementFilter.typesIn(each.element().getEnclosedElements()).stream())
            .map(member -> member.getSimpleName().toString())
            .collect(Collectors.toUnmodifiableSet());
    SchemaModel model =
        new SchemaModel(
            name(),
            generated,
            Mirrors.isPublic(element),
            root,
            Map.copyOf(structs),
            parents(root),
            namedTypes(memberTypes),
            memberTypes,
            Objects.requireNonNullElse(compilation.elements().getDocComment(element), ""));
    if (findings.all().isEmpty() && model.reachableFrom(root.type()).size() > MAX_TYPES) {
      refuseSize();
    }
    return findings.all().isEmpty() ? Optional.of(model) : Optional.empty();
  }

  /** Reports a {@code Default} that no schema interface could ever hold. */
  public static Findings checkDefault(Element method, Compilation compilation) {
    Findings findings = new Findings(Mirrors.outermost(method), compilation);
    if (Mirrors.owner(method).getKind() != ElementKind.INTERFACE) {
      findings.add(
          method, Problem.INVALID_DEFAULT, Mirrors.describe(method), "is not in an interface");
    }
    return findings;
  }

  private boolean canBeSchema(TypeElement candidate) {
    ElementKind kind = candidate.getKind();
    if (kind != ElementKind.RECORD && kind != ElementKind.INTERFACE) {
      String what = kind == ElementKind.CLASS ? "a class" : "an enum or an annotation";
      findings.add(candidate, Problem.NOT_A_SCHEMA, candidate.getSimpleName(), what);
    } else if (candidate.getModifiers().contains(Modifier.SEALED)) {
      findings.add(candidate, Problem.NOT_A_SCHEMA, candidate.getSimpleName(), "sealed");
    } else if (!candidate.getTypeParameters().isEmpty()) {
      findings.add(candidate, Problem.GENERIC_SCHEMA, candidate.getSimpleName());
    } else {
      return true;
    }
    return false;
  }

  private boolean parseStructs() {
    Deque<JavaType> open = new ArrayDeque<>(List.of(type));
    while (!open.isEmpty()) {
      JavaType next = open.remove();
      if (parsed.size() > MAX_TYPES) {
        refuseSize();
        return false;
      }
      if (!parsed.containsKey(next.key())) {
        Mirrors.annotation(next.element(), Mirrors.SCHEMA)
            .ifPresent(a -> canBeSchema(next.element()));
        Parsed struct = new StructParser(compilation, findings, next).parse();
        parsed.put(next.key(), struct);
        open.addAll(struct.nested());
      }
    }
    return true;
  }

  private void refuseSize() {
    findings.add(
        element,
        Problem.TOO_LARGE,
        type,
        "more than " + MAX_TYPES + " distinct types inside it",
        "Split it into several schemas, or make a part of it @Opaque.");
  }

  private String name() {
    String chosen = Mirrors.text(Mirrors.annotation(element, Mirrors.SCHEMA).orElseThrow(), "name");
    String name = chosen.isEmpty() ? Mirrors.qualifiedName(element) : chosen;
    FieldNames.flawOf(name)
        .ifPresent(flaw -> findings.add(element, Problem.INVALID_NAME, type, flaw));
    return name;
  }

  private List<SchemaModel.Parent> parents(Struct root) {
    // A parent's own errors are reported when it is processed.
    Members finder = new Members(compilation, new Findings(element, compilation));
    List<SchemaModel.Parent> parents = new ArrayList<>();
    Map<String, String> ownTypes = new HashMap<>();
    (root.isRecord() ? finder.ofRecord(type) : finder.ofInterface(type))
        .forEach(member -> ownTypes.put(member.accessor(), signature(member)));
    for (JavaType parent : finder.hierarchyOf(type)) {
      if (!parent.element().equals(element)
          && Mirrors.annotation(parent.element(), Mirrors.SCHEMA).isPresent()
          && Mirrors.isVisibleFrom(generated.packageName(), parent.element())) {
        Set<String> supplied =
            finder.ofInterface(parent).stream()
                .filter(member -> signature(member).equals(ownTypes.get(member.accessor())))
                .map(Member::accessor)
                .collect(Collectors.toSet());
        List<FieldModel> fields =
            root.fields().stream().filter(field -> supplied.contains(field.accessor())).toList();
        parents.add(new SchemaModel.Parent(parent.name(), fields));
      }
    }
    return List.copyOf(parents);
  }

  private static String signature(Member member) {
    return member.type().key() + (member.type().nullable() ? "?" : "");
  }

  /** Another schema's fields are its own generated class's business; a plain record's are ours. */
  private Set<ClassName> namedTypes(Set<String> memberTypes) {
    Map<TypeElement, Element> named = new LinkedHashMap<>(Map.of(element, element));
    List<String> inlined = new ArrayList<>(List.of(type.key()));
    for (int i = 0; i < inlined.size(); i++) {
      Parsed struct = Objects.requireNonNull(parsed.get(inlined.get(i)));
      struct.named().forEach(named::putIfAbsent);
      struct.nested().stream()
          .filter(each -> Mirrors.annotation(each.element(), Mirrors.SCHEMA).isEmpty())
          .map(JavaType::key)
          .filter(key -> !inlined.contains(key))
          .forEach(inlined::add);
    }
    Set<ClassName> names = new HashSet<>();
    named.forEach(
        (used, site) -> {
          checkNameable(used, site, memberTypes);
          names.add(Mirrors.className(used));
        });
    return Set.copyOf(names);
  }

  private void checkNameable(TypeElement used, Element site, Set<String> memberTypes) {
    ClassName outermost = Mirrors.className(used).topLevelClassName();
    String simple = outermost.simpleName();
    if (!Mirrors.isVisibleFrom(generated.packageName(), used)) {
      findings.add(site, Problem.INACCESSIBLE, Mirrors.qualifiedName(used), generated);
    } else if (outermost.packageName().isEmpty() && GENERATED_MEMBERS.contains(simple)) {
      findings.add(
          site,
          Problem.NAME_CLASH,
          type,
          simple,
          "a generated member hides it",
          "Move that type into a package.");
    } else if (outermost.packageName().equals(generated.packageName())
        && memberTypes.contains(simple)) {
      findings.add(
          site,
          Problem.NAME_CLASH,
          type,
          simple,
          "a type nested in the schema hides it",
          "Rename one of the two.");
    }
  }
}
