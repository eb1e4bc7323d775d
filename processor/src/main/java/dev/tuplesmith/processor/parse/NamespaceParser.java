package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mentions;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.Namespace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Checks that a schema's generated class can name all that it needs, and without a warning. */
final class NamespaceParser {
  /** The generated class's public member types, whose names are fixed. */
  private static final Set<String> GENERATED_MEMBERS = Set.of("Builder", "Keys", "Serializer");

  private final Compilation compilation;
  private final Findings findings;
  private final TypeElement schema;
  private final ClassName generated;
  private final List<? extends Element> inherited;

  /** Takes the interfaces that the generated class implements. */
  NamespaceParser(
      Compilation compilation, Findings findings, TypeElement schema, List<JavaType> implemented) {
    this.compilation = compilation;
    this.findings = findings;
    this.schema = schema;
    generated = Mirrors.generatedName(schema);
    inherited =
        implemented.stream()
            .flatMap(each -> each.element().getEnclosedElements().stream())
            .filter(member -> member.getKind() != ElementKind.METHOD)
            .toList();
  }

  Namespace parse(Mentions mentions) {
    Set<String> inheritedNames =
        inherited.stream().map(Mirrors::simpleName).collect(Collectors.toUnmodifiableSet());
    if (inheritedNames.contains(generated.simpleName())) {
      refuseHidden(schema, generated.simpleName());
    }
    Set<ClassName> hidden = new HashSet<>();
    mentions.wanted.forEach(
        (type, site) -> {
          if (Mirrors.isVisibleFrom(generated.packageName(), type)) {
            mentions.types.putIfAbsent(type, site);
          } else {
            hidden.add(ClassName.get(type));
          }
        });
    mentions.types.forEach(this::checkNameable);
    ElementFilter.constructorsIn(mentions.members).forEach(this::checkCallable);
    return new Namespace(
        mentions.types.keySet().stream()
            .map(ClassName::get)
            .collect(Collectors.toUnmodifiableSet()),
        inheritedNames,
        warnings(mentions),
        Set.copyOf(hidden));
  }

  private void checkNameable(TypeElement used, Element site) {
    ClassName outermost = ClassName.get(used).topLevelClassName();
    String simple = outermost.simpleName();
    if (!Mirrors.isVisibleFrom(generated.packageName(), used)) {
      findings.add(site, Problem.INACCESSIBLE, Mirrors.qualifiedName(used), generated);
    } else if (outermost.packageName().isEmpty() && GENERATED_MEMBERS.contains(simple)) {
      findings.add(
          site,
          Problem.NAME_CLASH,
          schema.getSimpleName(),
          simple,
          "a generated member hides it",
          "Move that type into a package.");
    } else if (outermost.packageName().equals(generated.packageName()) && inheritsType(simple)) {
      refuseHidden(site, simple);
    }
  }

  private void checkCallable(Element constructor) {
    TypeElement type = (TypeElement) Mirrors.owner(constructor);
    if (type.getKind() == ElementKind.CLASS
        && Mirrors.isPublic(type)
        && !constructor.getModifiers().contains(Modifier.PUBLIC)
        && !ClassName.get(type).packageName().equals(generated.packageName())) {
      findings.add(constructor, Problem.INACCESSIBLE, "The constructor of " + type, generated);
    }
  }

  private boolean inheritsType(String name) {
    return inherited.stream()
        .anyMatch(
            member -> member instanceof TypeElement && Mirrors.simpleName(member).equals(name));
  }

  private void refuseHidden(Element site, String name) {
    findings.add(
        site,
        Problem.NAME_CLASH,
        schema.getSimpleName(),
        name,
        "a member of the schema hides it",
        "Rename one of the two.");
  }

  /** Only those that can arise, since ECJ warns of a suppression that it finds needless. */
  private List<String> warnings(Mentions mentions) {
    Set<String> warnings = new TreeSet<>();
    List<Element> named = new ArrayList<>(mentions.members);
    for (TypeElement type : mentions.types.keySet()) {
      for (Element each = type; each instanceof TypeElement; each = Mirrors.owner(each)) {
        named.add(each);
      }
    }
    named.stream()
        .filter(compilation.elements()::isDeprecated)
        .forEach(
            each ->
                warnings.add(CarriedAnnotations.isForRemoval(each) ? "removal" : "deprecation"));
    if (Mirrors.outwardsFrom(schema)
        .filter(TypeElement.class::isInstance)
        .anyMatch(compilation.elements()::isDeprecated)) {
      // ECJ remarks on each member of a deprecated class, and has no narrower word for that.
      warnings.add("all");
    }
    if (mentions.hasRawType) {
      warnings.add("rawtypes");
    }
    if (!compilation.moduleOf(schema).isEmpty()) {
      warnings.add("exports");
    }
    if (schema.getKind().isInterface()
        && compilation.isSubtype(schema.asType(), "java.io.Serializable")) {
      warnings.add("serial");
    }
    return List.copyOf(warnings);
  }
}
