package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.TypeName;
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
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Names the fields of one struct, and puts them in order. */
final class FieldNames {
  private static final int MAX_NAME_LENGTH = 1000;

  private final Findings findings;
  private final TypeElement struct;
  private final Optional<AnnotationMirror> schema;
  private final boolean isBean;
  private final Map<String, Member> taken = new HashMap<>();

  FieldNames(Findings findings, TypeElement struct, List<Member> members) {
    this.findings = findings;
    this.struct = struct;
    schema = Mirrors.annotation(struct, Mirrors.SCHEMA);
    isBean =
        struct.getKind() == ElementKind.INTERFACE
            && members.stream().allMatch(member -> prefixLength(member) > 0);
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

  private static int prefixLength(Member member) {
    JavaType type = member.type();
    boolean isBoolean = type.name().equals(TypeName.BOOLEAN) || type.is(Boolean.class);
    if (member.accessor().matches("get\\p{Lu}.*")) {
      return "get".length();
    }
    return isBoolean && member.accessor().matches("is\\p{Lu}.*") ? "is".length() : 0;
  }

  String nameOf(Member member) {
    String exact = member.annotation(Mirrors.FIELD).map(a -> Mirrors.text(a, "value")).orElse("");
    String property = propertyOf(member);
    String byRule =
        switch (schema.map(annotation -> Mirrors.text(annotation, "naming")).orElse("")) {
          case "SNAKE_CASE" -> Words.lowerCase(property, "_");
          case "KEBAB_CASE" -> Words.lowerCase(property, "-");
          default -> property;
        };
    return claim(member, exact.isEmpty() ? byRule : exact);
  }

  List<String> aliasesOf(Member member) {
    return member.annotation(Mirrors.FIELD).stream()
        .flatMap(annotation -> Mirrors.texts(annotation, "aliases").stream())
        .map(alias -> claim(member, alias))
        .toList();
  }

  private String claim(Member member, String name) {
    flawOf(name)
        .ifPresent(flaw -> findings.add(member.element(), Problem.INVALID_NAME, member, flaw));
    Member holder = taken.putIfAbsent(name, member);
    if (holder != null) {
      findings.add(member.element(), Problem.DUPLICATE_FIELD, member, name, holder);
    }
    return name;
  }

  List<String> pinnedOrder() {
    return schema.map(annotation -> Mirrors.texts(annotation, "order")).orElse(List.of());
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
