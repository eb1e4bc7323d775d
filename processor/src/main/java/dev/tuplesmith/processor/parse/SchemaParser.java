package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.libraries.ValueClasses;
import dev.tuplesmith.processor.internal.marks.GeneratedText;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldType;
import dev.tuplesmith.processor.model.FieldType.EnumType;
import dev.tuplesmith.processor.model.FieldType.SealedType;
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

/** Parses one annotated type, with every struct inside it. */
public final class SchemaParser {
  /** These two keep the initializer of the generated codecs under the JVM's 64 KB. */
  private static final int MAX_TYPES = 1000;

  private static final int MAX_ENUM_CONSTANTS = 5000;

  /** One class from each library that generated code calls. ECJ needs the first two for ours. */
  private static final List<String> RUNTIME =
      List.of(
          "org.apache.storm.tuple.Fields",
          "com.esotericsoftware.kryo.Serializer",
          "dev.tuplesmith.Schema");

  private final Compilation compilation;
  private final Findings findings;
  private final TypeElement element;
  private final JavaType type;
  private final ClassName generated;
  private final Map<String, Parsed> parsed = new LinkedHashMap<>();
  private final Map<String, JavaType> structTypes = new HashMap<>();

  public SchemaParser(Compilation compilation, Findings findings, TypeElement element) {
    this.compilation = compilation;
    this.findings = findings;
    this.element = element;
    type = JavaType.of(element, List.of());
    generated = Mirrors.generatedName(element);
  }

  public ClassName generatedName() {
    return generated;
  }

  /** The model, or nothing if there are findings. */
  public Optional<SchemaModel> parse() {
    if (!canBeSchema(element) || !parseStructs()) {
      return Optional.empty();
    }
    RUNTIME.stream()
        .filter(className -> !compilation.sees(element, className))
        .findFirst()
        .ifPresent(className -> findings.add(element, Problem.MISSING_RUNTIME, type, className));
    Map<String, Struct> structs = new HashMap<>();
    parsed.forEach((key, each) -> structs.put(key, each.struct()));
    Struct root = Objects.requireNonNull(structs.get(type.key()));
    Members members = membersOf(type);
    Mentions mentions = mentions();
    List<SchemaModel.Parent> parents =
        root.isClass() ? List.of() : parents(root, members, mentions);
    List<JavaType> implemented = root.isInterface() ? members.hierarchy() : List.of();
    SchemaModel model =
        new SchemaModel(
            name(),
            generated,
            Mirrors.isPublic(element),
            root,
            Map.copyOf(structs),
            parents,
            new NamespaceParser(compilation, findings, element, implemented).parse(mentions),
            Objects.requireNonNullElse(compilation.elements().getDocComment(element), ""),
            CarriedAnnotations.ofSchema(element, compilation),
            storage());
    if (root.isInterface()) {
      new Pitfalls(compilation, findings, members).check(root);
    }
    if (findings.all().isEmpty()) {
      checkSize(model.reachableFrom(root.type()));
    }
    return findings.all().isEmpty() ? Optional.of(model) : Optional.empty();
  }

  /** Reports a {@code Default} that no schema could ever hold. */
  public static Findings checkDefault(Element member, Compilation compilation) {
    Findings findings = new Findings(Mirrors.outermost(member), compilation);
    if (Mirrors.owner(member) instanceof TypeElement) {
      new Accessors(compilation, findings).checkDefault(member);
    }
    return findings;
  }

  /** Reports a generated text that shows a secret. Any type may end up in an open field. */
  public static Findings checkText(TypeElement type, Compilation compilation) {
    Findings findings = new Findings(type, compilation);
    Problem problem = Problem.SENSITIVE_IN_TO_STRING;
    for (GeneratedText.Leak leak : GeneratedText.leaksOf(type)) {
      if (!findings.isSuppressed(type, problem)) {
        findings.add(type, problem, leak.member(), leak.text(), leak.remedy());
      }
    }
    return findings;
  }

  private boolean canBeSchema(TypeElement candidate) {

    Optional<String> flaw = flawOf(candidate);
    if (flaw.isPresent()) {
      findings.add(candidate, Problem.NOT_A_SCHEMA, candidate.getSimpleName(), flaw.get());
    } else if (!candidate.getTypeParameters().isEmpty()) {
      findings.add(candidate, Problem.GENERIC_SCHEMA, candidate.getSimpleName());
    } else {
      return true;
    }
    return false;
  }

  private Optional<String> flawOf(TypeElement candidate) {
    ElementKind kind = candidate.getKind();
    if (kind == ElementKind.ENUM || kind == ElementKind.ANNOTATION_TYPE) {
      return Optional.of("it is an enum or an annotation");
    } else if (candidate.getModifiers().contains(Modifier.SEALED)) {
      return Optional.of("it is sealed");
    } else if (kind != ElementKind.CLASS) {
      return Optional.empty();
    } else if (Mirrors.isAbstract(candidate)
        && ValueClasses.implementationOf(candidate).isEmpty()) {
      return Optional.of("it is an abstract class");
    }
    return ClassRules.flawOf(JavaType.of(candidate, List.of()), compilation);
  }

  private boolean parseStructs() {
    Deque<Nested> open = new ArrayDeque<>(List.of(asSchema(type, element)));
    if (open.element().isClass()
        && ClassRules.awaitsImplementation(open.element(), compilation, findings)) {
      return false;
    }
    while (!open.isEmpty()) {
      Nested next = open.remove();
      if (parsed.size() > MAX_TYPES) {
        refuseSize(MAX_TYPES + " distinct types");
        return false;
      }
      if (!parsed.containsKey(next.key())) {
        if (next.isSchema() && !parsed.isEmpty()) {
          canBeSchema(next.type().element());
          next = asSchema(next.type(), next.site());
        }
        Parsed struct = new StructParser(compilation, findings, next).parse();
        parsed.put(next.key(), struct);
        structTypes.put(next.key(), next.type());
        open.addAll(struct.nested());
      }
    }
    return true;
  }

  /** A field that a parent has removed is gone from its children too. */
  private SchemaModel.Storage storage() {
    Map<String, List<String>> removed = new HashMap<>();
    structTypes.forEach(
        (key, struct) ->
            removed.put(
                key,
                membersOf(struct).hierarchy().stream()
                    .flatMap(each -> Mirrors.annotation(each.element(), Mirrors.SCHEMA).stream())
                    .flatMap(schema -> AnnotationValues.texts(schema, "removed").stream())
                    .toList()));
    boolean isStored =
        Mirrors.annotation(element, Mirrors.SCHEMA)
            .filter(schema -> AnnotationValues.text(schema, "stored").equals("false"))
            .isEmpty();
    return new SchemaModel.Storage(isStored, Map.copyOf(removed));
  }

  /** Wherever a schema stands, it has its own adapters, since it has its own codec. */
  private Nested asSchema(JavaType schema, Element site) {
    return Nested.schema(schema, new Adapters(schema.element(), compilation, findings), site);
  }

  /** A case counts once for each sealed interface that has it. */
  private void checkSize(List<FieldType> types) {
    Set<FieldType> distinct = new HashSet<>(types);
    int cases = 0;
    int constants = 0;
    for (FieldType each : types) {
      if (each instanceof SealedType sealed) {
        sealed.parts().forEach(distinct::remove);
        cases += sealed.parts().size();
      } else if (each instanceof EnumType enumeration) {
        constants += enumeration.constants().size();
      }
    }
    if (distinct.size() + cases > MAX_TYPES) {
      refuseSize(MAX_TYPES + " distinct types");
    } else if (constants > MAX_ENUM_CONSTANTS) {
      refuseSize(MAX_ENUM_CONSTANTS + " enum constants");
    }
  }

  private void refuseSize(String limit) {
    findings.add(
        element,
        Problem.TOO_LARGE,
        type,
        "more than " + limit + " inside it",
        "Split it into several schemas, or make a part of it @Opaque.");
  }

  static String nameOf(TypeElement schema) {
    String chosen =
        Mirrors.annotation(schema, Mirrors.SCHEMA)
            .map(each -> AnnotationValues.text(each, "name"))
            .orElse("");
    return chosen.isEmpty() ? Mirrors.qualifiedName(schema) : chosen;
  }

  private String name() {
    String name = nameOf(element);
    FieldNames.flawOf(name)
        .ifPresent(flaw -> findings.add(element, Problem.INVALID_NAME, type, flaw));
    return name;
  }

  /** Their errors are found where they are parsed as structs. */
  private Members membersOf(JavaType struct) {
    return new Members(compilation, new Findings(element, compilation), struct);
  }

  private List<SchemaModel.Parent> parents(Struct root, Members own, Mentions mentions) {
    List<SchemaModel.Parent> parents = new ArrayList<>();
    for (JavaType parent : own.hierarchy()) {
      if (!parent.element().equals(element)
          && Mirrors.isSchema(parent.element())
          && Mirrors.isVisibleFrom(generated.packageName(), parent.element())) {
        Set<String> ownSignatures =
            own.find().stream().map(SchemaParser::signature).collect(Collectors.toSet());
        Set<String> supplied =
            membersOf(parent).find().stream()
                .filter(member -> ownSignatures.contains(signature(member)))
                .map(Member::accessor)
                .collect(Collectors.toSet());
        List<FieldModel> fields =
            root.fields().stream().filter(field -> supplied.contains(field.accessor())).toList();
        parents.add(new SchemaModel.Parent(parent.name(), fields));
        mentions.add(parent, element);
      }
    }
    return List.copyOf(parents);
  }

  private static String signature(Member member) {
    return member.accessor() + " " + member.type().key() + (member.type().nullable() ? "?" : "");
  }

  /** Another schema's fields are its own generated class's business; a plain type's are ours. */
  private Mentions mentions() {
    Mentions mentions = new Mentions();
    mentions.add(type, element);
    List<String> inlined = new ArrayList<>(List.of(type.key()));
    Set<String> seen = new HashSet<>(inlined);
    for (int i = 0; i < inlined.size(); i++) {
      Parsed struct = Objects.requireNonNull(parsed.get(inlined.get(i)));
      mentions.addAll(struct.mentions());
      struct.nested().stream()
          .filter(each -> !each.isSchema())
          .map(Nested::key)
          .filter(seen::add)
          .forEach(inlined::add);
    }
    return mentions;
  }
}
