package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Names the fields of one struct, and puts them in order. */
final class FieldNames {
  private static final int MAX_NAME_LENGTH = 1000;

  /** Keeps the method that lists the fields under the JVM's 64 KB. */
  private static final int MAX_ALIASES = 10;

  private final Compilation compilation;
  private final Findings findings;
  private final List<JavaType> hierarchy;
  private final TypeElement struct;
  private final Optional<AnnotationMirror> schema;
  private final boolean isBean;
  private final Map<String, Member> taken = new HashMap<>();

  FieldNames(
      Compilation compilation, Findings findings, List<JavaType> hierarchy, List<Member> members) {
    this.compilation = compilation;
    this.hierarchy = hierarchy;
    this.findings = findings;
    struct = hierarchy.get(hierarchy.size() - 1).element();
    schema = Mirrors.annotation(struct, Mirrors.SCHEMA);
    isBean =
        struct.getKind() == ElementKind.INTERFACE
            && Mirrors.isSchema(struct)
            && members.stream().allMatch(FieldNames::isGetter);
  }

  /** What is wrong with a name that the user chose, if anything. */
  static Optional<String> flawOf(String name) {
    if (name.isBlank()) {
      return Optional.of("is blank");
    }
    return name.length() > MAX_NAME_LENGTH
        ? Optional.of("is longer than " + MAX_NAME_LENGTH + " characters")
        : Optional.empty();
  }

  /** As JavaBeans has it: {@code getUrl} is {@code url}, and {@code getURL} is {@code URL}. */
  String propertyOf(Member member) {
    if (!isBean) {
      return member.accessor();
    }
    String rest = member.accessor().substring(prefixLength(member));
    return rest.length() > 1 && Character.isUpperCase(rest.charAt(1))
        ? rest
        : Character.toLowerCase(rest.charAt(0)) + rest.substring(1);
  }

  static boolean isGetter(Member member) {
    return prefixLength(member) > 0;
  }

  private static int prefixLength(Member member) {
    JavaType type = member.type();
    boolean isBoolean = type.name().equals(TypeName.BOOLEAN) || type.is(Boolean.class);
    if (member.accessor().matches("get\\p{Lu}.*")) {
      return "get".length();
    }
    return isBoolean && member.accessor().matches("is\\p{Lu}.*") ? "is".length() : 0;
  }

  String nameOf(Member member) {
    String exact =
        member.annotation(Mirrors.FIELD).map(a -> AnnotationValues.text(a, "value")).orElse("");
    String property = propertyOf(member);
    String byRule =
        switch (ruleFor(member)) {
          case "SNAKE_CASE" -> Words.lowerCase(property, "_");
          case "KEBAB_CASE" -> Words.lowerCase(property, "-");
          default -> property;
        };
    boolean meansBlank = member.annotation(Mirrors.BLANK).isPresent();
    return meansBlank && exact.isBlank() && exact.length() <= MAX_NAME_LENGTH
        ? take(member, exact)
        : claim(member, exact.isEmpty() ? byRule : exact);
  }

  /** The nearest rule that covers the member, so that an inherited field keeps its name. */
  private String ruleFor(Member member) {
    for (int i = hierarchy.size() - 1; i >= 0; i--) {
      TypeElement type = hierarchy.get(i).element();
      String rule =
          Mirrors.annotation(type, Mirrors.SCHEMA)
              .map(a -> AnnotationValues.text(a, "naming"))
              .orElse("");
      if (!rule.isEmpty() && member.declarations().stream().anyMatch(each -> has(type, each))) {
        return rule;
      }
    }
    return "";
  }

  private boolean has(TypeElement type, Element member) {
    return compilation.isSubtype(
        type.asType(), Mirrors.qualifiedName((TypeElement) Mirrors.owner(member)));
  }

  List<String> aliasesOf(Member member) {
    List<String> aliases =
        member
            .annotation(Mirrors.FIELD)
            .map(a -> AnnotationValues.texts(a, "aliases"))
            .orElse(List.of());
    if (aliases.size() > MAX_ALIASES) {
      findings.add(
          member.site(),
          Problem.TOO_LARGE,
          member,
          "more than " + MAX_ALIASES + " aliases",
          "Drop those that no stored frame has any more.");
    }
    aliases.forEach(alias -> claim(member, alias));
    return aliases;
  }

  private String claim(Member member, String name) {
    flawOf(name).ifPresent(flaw -> findings.add(member.site(), Problem.INVALID_NAME, member, flaw));
    return take(member, name);
  }

  private String take(Member member, String name) {
    Member holder = taken.putIfAbsent(name, member);
    if (holder != null) {
      findings.add(member.site(), Problem.DUPLICATE_FIELD, member, name, holder);
    }
    return name;
  }

  List<String> pinnedOrder() {
    return schema.map(annotation -> AnnotationValues.texts(annotation, "order")).orElse(List.of());
  }

  List<FieldModel> inOrder(List<FieldModel> fields) {
    List<String> order = pinnedOrder();
    if (order.isEmpty()) {
      return fields;
    }
    List<String> names = fields.stream().map(FieldModel::name).toList();
    List<String> faults = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String name : order) {
      if (!names.contains(name)) {
        faults.add("lists '" + name + "', which is no field" + suggestion(name, fields));
      } else if (!seen.add(name)) {
        faults.add("lists '" + name + "' twice");
      }
    }
    names.stream()
        .filter(name -> !seen.contains(name))
        .forEach(name -> faults.add("lacks '" + name + "'"));
    if (!faults.isEmpty()) {
      findings.add(
          struct, Problem.INVALID_ORDER, struct.getSimpleName(), String.join("; ", faults), names);
    }
    return fields.stream()
        .sorted(Comparator.comparingInt(field -> order.indexOf(field.name())))
        .toList();
  }

  /** The usual slip is to list the accessor's name, or to miss the naming rule. */
  private static String suggestion(String name, List<FieldModel> fields) {
    return fields.stream()
        .filter(
            field -> field.accessor().equals(name) || letters(field.name()).equals(letters(name)))
        .map(field -> " (did you mean '" + field.name() + "'?)")
        .findFirst()
        .orElse("");
  }

  private static String letters(String name) {
    return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }
}
