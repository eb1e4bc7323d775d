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

  private final Random random;
  private final Project project;
  private final List<String> declared = new ArrayList<>();
  private final List<String> scalars = RandomScalars.TYPES.stream().map(Class::getName).toList();

  RandomSchemas(long seed, Project project) {
    random = new Random(seed);
    this.project = project;
  }

  Project write(int count) throws IOException {
    project.type("random.Pair", "record Pair<A, B>(A first, @Nullable B second) {}");
    for (int i = 0; i < count; i++) {
      if (random.nextBoolean()) {
        declare("Part" + i, part("Part" + i));
      }
      declare("Event" + i, schema("Event" + i));
    }
    return project;
  }

  private void declare(String name, String declaration) throws IOException {
    project.type("random." + name, declaration);
    declared.add(name);
  }

  private String part(String name) {
    return switch (random.nextInt(3)) {
      case 0 -> "enum %s { %s }".formatted(name, String.join(", ", names(1 + random.nextInt(5))));
      case 1 -> "record %s(%s) {}".formatted(name, components(name));
      default ->
          IntStream.range(0, 1 + random.nextInt(3))
              .mapToObj(
                  i -> "record Case%d(%s) implements %s {}".formatted(i, components(name), name))
              .collect(Collectors.joining("\n", "sealed interface " + name + " {\n", "\n}"));
    };
  }

  private String schema(String name) {
    return random.nextBoolean()
        ? "@StreamSchema record %s(%s) {}".formatted(name, components(name))
        : fields(name, 12).stream()
            .map(field -> field + "();\n")
            .collect(Collectors.joining("", "@StreamSchema interface " + name + " {\n", "}"));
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
      default -> maybeNullable(3);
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
    return switch (random.nextInt(depth == 0 ? 6 : 12)) {
      case 0, 1, 2 -> any(scalars);
      case 3 -> any(PRIMITIVES) + "[]";
      case 4, 5 -> declared.isEmpty() ? "String" : any(declared);
      case 6 -> "List<" + maybeNullable(depth - 1) + ">";
      case 7 -> "Set<" + maybeNullable(depth - 1) + ">";
      case 8 -> "Map<" + maybeNullable(depth - 1) + ", " + maybeNullable(depth - 1) + ">";
      case 9 -> "Pair<" + maybeNullable(depth - 1) + ", " + reference(depth - 1) + ">";
      case 10 -> "List<? extends " + maybeNullable(depth - 1) + ">";
      default -> reference(depth - 1) + "[]";
    };
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
