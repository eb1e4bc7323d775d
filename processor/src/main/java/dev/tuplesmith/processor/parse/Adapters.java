package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The adapters and the listed subtypes that are in force for one schema. */
final class Adapters {
  private static final String TYPE_ADAPTER = "dev.tuplesmith.TypeAdapter";

  /** An adapter that generated code can create. */
  record Adapter(
      TypeElement element, ExecutableElement constructor, JavaType adapted, JavaType wire) {}

  private final Compilation compilation;
  private final Findings findings;
  private final Map<TypeName, Adapter> byType = new HashMap<>();
  private final Map<String, TypeElement> subtypes = new TreeMap<>();

  /** The nearest annotation wins: the schema's, its parents', and then their packages'. */
  Adapters(TypeElement schema, Compilation compilation, Findings findings) {
    this.compilation = compilation;
    this.findings = findings;
    List<Element> types = new ArrayList<>();
    Hierarchy.of(JavaType.of(schema, List.of()), compilation, new Findings(schema, compilation))
        .forEach(each -> types.add(0, each.element()));
    Stream.concat(
            types.stream(), types.stream().map(compilation.elements()::getPackageOf).distinct())
        .forEach(
            holder -> {
              listedOn(holder).forEach(byType::putIfAbsent);
              addSubtypes(holder);
            });
  }

  /** The listed classes that extend or implement this one. */
  List<TypeElement> subtypesOf(TypeElement parent) {
    return subtypes.values().stream()
        .filter(each -> !each.equals(parent))
        .filter(each -> compilation.isSubtype(each.asType(), Mirrors.qualifiedName(parent)))
        .toList();
  }

  private void addSubtypes(Element holder) {
    for (Object value :
        Mirrors.annotation(holder, Mirrors.SUBTYPES)
            .map(each -> AnnotationValues.values(each, "value"))
            .orElse(List.of())) {
      if (!(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        findings.add(holder, Problem.MISSING_TYPE, holder, "a subtype");
      } else if (!(compilation.types().asElement(type) instanceof TypeElement element)) {
        findings.add(holder, Problem.INVALID_SUBTYPE, type, "it is not a class");
      } else {
        ClassRules.flawOfSubtype(element, compilation)
            .ifPresentOrElse(
                flaw ->
                    findings.add(holder, Problem.INVALID_SUBTYPE, element.getSimpleName(), flaw),
                () -> subtypes.put(Mirrors.qualifiedName(element), element));
      }
    }
  }

  Optional<Adapter> of(JavaType type) {
    return Optional.ofNullable(byType.get(type.plainName()));
  }

  /** The same for two schemas only if they have the same adapters and subtypes. */
  String key() {
    return Stream.concat(
            byType.values().stream().map(adapter -> Mirrors.qualifiedName(adapter.element)),
            subtypes.keySet().stream())
        .sorted()
        .collect(Collectors.joining(" "));
  }

  private Map<TypeName, Adapter> listedOn(Element holder) {
    Map<TypeName, Adapter> listed = new HashMap<>();
    for (Object value :
        Mirrors.annotation(holder, Mirrors.ADAPTERS)
            .map(each -> AnnotationValues.values(each, "value"))
            .orElse(List.of())) {
      if (!(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR) {
        findings.add(holder, Problem.MISSING_TYPE, holder, "an adapter");
      } else if (compilation.types().asElement(type) instanceof TypeElement element) {
        parse(element, holder).ifPresent(adapter -> add(adapter, listed, holder));
      } else {
        findings.add(holder, Problem.INVALID_ADAPTER, type, "is not a class");
      }
    }
    return listed;
  }

  private void add(Adapter adapter, Map<TypeName, Adapter> listed, Element holder) {
    Adapter rival = listed.putIfAbsent(adapter.adapted.plainName(), adapter);
    if (rival != null && !rival.element.equals(adapter.element)) {
      findings.add(
          holder,
          Problem.AMBIGUOUS_ADAPTER,
          rival.element.getSimpleName(),
          adapter.element.getSimpleName(),
          adapter.adapted);
    }
  }

  private Optional<Adapter> parse(TypeElement element, Element holder) {
    Optional<JavaType> signature =
        Hierarchy.of(JavaType.of(element, List.of()), compilation, findings).stream()
            .filter(parent -> Mirrors.qualifiedName(parent.element()).equals(TYPE_ADAPTER))
            .findFirst();
    Optional<ExecutableElement> constructor = Constructors.withoutArguments(element, compilation);
    String flaw;
    if (signature.isEmpty()) {
      flaw = "does not implement TypeAdapter";
    } else if (signature.get().isRaw()
        || !element.getTypeParameters().isEmpty()
        || has(signature.get(), Form.VARIABLE)) {
      flaw = "does not name its two types exactly";
    } else if (has(signature.get(), Form.MISSING)) {
      findings.add(
          holder, Problem.MISSING_TYPE, element.getSimpleName(), "a type in " + signature.get());
      return Optional.empty();
    } else if (constructor.isEmpty()) {
      flaw = "has no constructor that generated code can call";
    } else {
      return Optional.of(
          new Adapter(
              element, constructor.get(), signature.get().part(0), signature.get().part(1)));
    }
    findings.add(holder, Problem.INVALID_ADAPTER, element.getSimpleName(), flaw);
    return Optional.empty();
  }

  private static boolean has(JavaType type, Form form) {
    return type.flatten().anyMatch(each -> each.form() == form);
  }
}
