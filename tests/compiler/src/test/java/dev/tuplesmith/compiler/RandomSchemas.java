package dev.tuplesmith.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes random schemas, each of which may hold the types declared before it. */
final class RandomSchemas {
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "short", "char", "int", "long", "float", "double");
  private static final List<String> NAMES =
      List.of(
          ("id value in out depth fields builder build defaults other that hash index tuple size"
                  + " stream from of values schema org java result h userId RES res yield var"
                  + " record a$b größe toValues SCHEMA Types")
              .split(" ", -1));

  private static final List<String> LOOSE =
      List.of("Object", "java.net.URI", "java.sql.Timestamp", "OptionalInt", "StringBuilder");

  private final Random random;
  private final List<String> declared = new ArrayList<>();
  private final List<String> superclasses = new ArrayList<>();
  private final List<String> scalars = RandomScalars.TYPES.stream().map(Class::getName).toList();
  private int written;

  RandomSchemas(long seed) {
    random = new Random(seed);
  }

  /** The types that random ones build on. A later project must depend on this one. */
  Project writeBasics(Project project) throws IOException {
    return project
        .type("random.Pair", "public record Pair<A, B>(A first, @Nullable B second) {}")
        .type("random.Cell", "public class Cell<T> { private T content; }")
        .type(
            "random.Text",
            """
            class Text implements dev.tuplesmith.TypeAdapter<StringBuilder, String> {
              public String toWire(StringBuilder text) { return text.toString(); }
              public StringBuilder fromWire(String text) { return new StringBuilder(text); }
            }
            """)
        .file(
            "random/package-info.java",
            "@dev.tuplesmith.annotations.Adapters(Text.class) package random;");
  }

  Project write(Project project, int count) throws IOException {
    for (int end = written + count; written < end; written++) {
      if (random.nextInt(3) > 0) {
        declare(project, "Part" + written, part("Part" + written));
      }
      declare(project, "Event" + written, schema("Event" + written));
    }
    return project;
  }

  /** One that has enough optional fields to hold them all in an array, and a child of it. */
  Project writeSparse(Project project) throws IOException {
    StringBuilder fields = new StringBuilder();
    NAMES.forEach(name -> fields.append(fieldType("Sparse") + " " + name + "();\n"));
    for (int i = 0; i < 50; i++) {
      fields.append("Optional<" + reference(0) + "> f" + i + "();\n");
    }
    fields.append("@Default default List<Long> byDefault() { return List.of(1L); }\n");
    declare(project, "Sparse", "@StreamSchema interface Sparse {\n" + fields + "}");
    declare(project, "Sparser", "@StreamSchema interface Sparser extends Sparse { long g(); }");
    return project;
  }

  private void declare(Project project, String name, String declaration) throws IOException {
    project.type("random." + name, "public " + declaration);
    declared.add(name);
  }

  private String part(String name) {
    return switch (random.nextInt(7)) {
      case 0 -> "enum %s { %s }".formatted(name, String.join(", ", names(1 + random.nextInt(5))));
      case 1, 2 -> record(name);
      case 3, 4 -> plainClass(name);
      case 5 -> casesThatExtendOneAnother(name);
      default ->
          IntStream.range(0, 1 + random.nextInt(3))
              .mapToObj(
                  i -> "record Case%d(%s) implements %s {}".formatted(i, components(name), name))
              .collect(Collectors.joining("\n", "sealed interface " + name + " {\n", "\n}"));
    };
  }

  /** The cases are sorted by name, so the narrower one comes now first and now last. */
  private String casesThatExtendOneAnother(String name) {
    return """
        sealed interface %1$s {
          @StreamSchema non-sealed interface Base extends %1$s { %2$s base(); }
          @StreamSchema non-sealed interface %3$s extends Base, %1$s { %4$s more(); }
        }
        """
        .formatted(name, fieldType(name), any(List.of("Added", "Wider")), fieldType(name));
  }

  private String record(String name) {
    String components = components(name);
    String withList =
        components + (components.isEmpty() ? "" : ", ") + "List<" + reference(1) + "> steps";
    return switch (random.nextInt(5)) {
      case 0 ->
          "record %1$s(%2$s) { public %1$s { steps = new ArrayList<>(steps); } }"
              .formatted(name, withList);
      case 1 ->
          "record %1$s(%2$s) { public %1$s { steps = List.copyOf(steps); } }"
              .formatted(name, withList);
      case 2 ->
          """
          record %1$s(%2$s) {
            public boolean equals(Object o) { return o instanceof %1$s r && r.steps.size() == steps.size(); }
            public int hashCode() { return steps.size(); }
          }
          """
              .formatted(name, withList);
      default -> "record %s(%s) {}".formatted(name, components);
    };
  }

  /** Its fields may hide those of its superclass. */
  private String plainClass(String name) {
    String parent = superclasses.isEmpty() || random.nextBoolean() ? "Object" : any(superclasses);
    boolean isFinal = random.nextBoolean();
    if (!isFinal) {
      superclasses.add(name);
    }
    return fields(name, 6).stream()
        .map(
            field ->
                any(List.of("private ", "private ", "protected ", "", "transient "))
                    + field
                    + ";\n")
        .collect(
            Collectors.joining(
                "",
                "%s class %s extends %s {\n".formatted(isFinal ? "final" : "", name, parent),
                "}"));
  }

  private String schema(String name) {
    return "@StreamSchema "
        + switch (random.nextInt(5)) {
          case 0, 1 -> record(name);
          case 2 -> plainClass(name);
          default ->
              fields(name, 12).stream()
                  .map(field -> field + "();\n")
                  .collect(Collectors.joining("", "interface " + name + " {\n", "}"));
        };
  }

  private String components(String owner) {
    return String.join(",\n", fields(owner, 6));
  }

  private List<String> fields(String owner, int bound) {
    return names(random.nextInt(bound)).stream()
        .map(name -> fieldType(owner) + " " + name)
        .toList();
  }

  private List<String> names(int count) {
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    return names.subList(0, count);
  }

  private String fieldType(String owner) {
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> any(PRIMITIVES);
      case 3 -> "Optional<" + reference(2) + ">";
      case 4 -> any(List.of("@Nullable %s", "List<%s>", "Optional<%s>")).formatted(owner);
      default -> maybeNullable(3).replaceFirst("^@Nullable (OptionalInt)$", "$1");
    };
  }

  private String maybeNullable(int depth) {
    String type = reference(depth);
    if (random.nextInt(4) > 0) {
      return type;
    }
    // A type annotation stands before the first brackets, or before the simple name.
    return type.endsWith("]")
        ? type.replaceFirst("(\\[])+$", " @Nullable $0")
        : type.replaceFirst("^([a-z]+\\.)*", "$0@Nullable ");
  }

  private String reference(int depth) {
    return switch (random.nextInt(depth == 0 ? 6 : 16)) {
      case 0, 1 -> any(scalars);
      case 2 -> any(random.nextBoolean() ? scalars : LOOSE);
      case 3 -> any(PRIMITIVES) + "[]";
      case 4, 5 -> declared.isEmpty() ? "String" : any(declared);
      case 6 -> "List<" + maybeNullable(depth - 1) + ">";
      case 7 -> "Set<" + maybeNullable(depth - 1) + ">";
      case 8 -> "Map<" + maybeNullable(depth - 1) + ", " + maybeNullable(depth - 1) + ">";
      case 9 -> "Pair<" + maybeNullable(depth - 1) + ", " + reference(depth - 1) + ">";
      case 10 -> "List<? extends " + maybeNullable(depth - 1) + ">";
      case 11 ->
          any(List.of("ArrayList<", "LinkedList<", "LinkedHashSet<", "Collection<"))
              + maybeNullable(depth - 1)
              + ">";
      case 12 ->
          "LinkedHashMap<" + maybeNullable(depth - 1) + ", " + maybeNullable(depth - 1) + ">";
      case 13 -> "Cell<" + maybeNullable(depth - 1) + ">";
      default -> reference(depth - 1) + "[]";
    };
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
