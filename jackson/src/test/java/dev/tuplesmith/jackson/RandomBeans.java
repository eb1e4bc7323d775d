package dev.tuplesmith.jackson;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Writes the source of random beans and records, and JSON for them. It knows nothing of schemas.
 */
final class RandomBeans {
  /** A type, and spellings of it that lose nothing. A mapper may refuse some of them. */
  private record Type(String java, List<String> spellings) {
    Type(String java, String... spellings) {
      this(java, List.of(spellings));
    }

    boolean isPrimitive() {
      return Character.isLowerCase(java.charAt(0)) && !java.endsWith("]");
    }
  }

  private record Property(String name, Type type, @Nullable Bean bean) {}

  /** A class or a record. */
  record Bean(String name, String source, List<Property> properties) {}

  static final String HEAD =
      """
      package beans;
      import com.fasterxml.jackson.annotation.*;
      import com.fasterxml.jackson.databind.PropertyNamingStrategies;
      import com.fasterxml.jackson.databind.annotation.JsonNaming;
      import dev.tuplesmith.annotations.StreamSchema;
      import java.math.BigDecimal;
      import java.time.*;
      import java.util.*;
      import org.jspecify.annotations.Nullable;
      public class Beans {
        public enum Level { LOW, @JsonProperty("hi") HIGH, @JsonEnumDefaultValue OTHER }
        public static final class Card {
          public String number;
        }
        public record Code(@JsonValue String text) {
          @JsonCreator(mode = JsonCreator.Mode.DELEGATING) public Code {}
        }
        @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
        @JsonSubTypes({@JsonSubTypes.Type(value = Cat.class, name = "cat")})
        public interface Pet {}
        public record Cat(int lives) implements Pet {}
        public static final class Owner {
          public Pet pet;
        }
      """;

  private static final List<Type> TYPES =
      List.of(
          new Type("int", "7", "'7'", "-3", "2.0", "0"),
          new Type("long", "7", "'9007199254740993'", "1e3"),
          new Type("float", "3.14159265", "1", "'0.5'"),
          new Type("double", "0.1", "'NaN'", "0.1234567890123456789"),
          new Type("boolean", "true", "'false'", "1"),
          new Type("Integer", "5", "null", "'5'", "''"),
          new Type("String", "' Ada '", "''", "7", "null", "'4111111111111111'"),
          new Type("String", "'x'", "true"),
          new Type("BigDecimal", "1.500", "'1e3'"),
          new Type("Date", "1767225600123", "'2026-01-01T00:00:00.000+0000'", "'2026-01-01'"),
          new Type("UUID", "'123e4567-e89b-12d3-a456-426614174000'"),
          new Type("Level", "'LOW'", "'hi'", "'low'", "'new'", "0"),
          new Type("byte[]", "'Af8='", "[1,2]"),
          new Type("int[]", "[1,'2']", "[]", "3"),
          new Type("List<@Nullable String>", "['a',null]", "[]", "'a'"),
          new Type("Map<Level, @Nullable Long>", "{'hi':1,'LOW':null}", "{}"),
          new Type("Object", "0.1234567890123456789", "{'b':[1,2.5],'a':null}", "3000000000"),
          new Type("Card", "{'number':'4111111111111111'}", "null"),
          new Type("Code", "'c'"),
          new Type("Owner", "{'pet':{'lives':'9','kind':'cat'}}", "{}"),
          new Type("Instant", "1767225600", "'2026-01-01T00:00:00Z'", "1767225600.5"),
          new Type("LocalDate", "'2026-01-31'", "[2026,1,31]"));

  private static final List<String> ON_PROPERTY =
      List.of(
          "@JsonIgnore",
          "@JsonProperty(\"other_%s\")",
          "@JsonProperty",
          "@JsonProperty(access = JsonProperty.Access.WRITE_ONLY)",
          "@JsonProperty(access = JsonProperty.Access.READ_ONLY)",
          "@JsonAlias(\"other_%s\")",
          "@JsonInclude(JsonInclude.Include.NON_EMPTY)",
          "@JsonView(String.class)",
          "@JsonFormat(shape = JsonFormat.Shape.STRING)",
          "@JsonSetter(nulls = Nulls.SKIP)");

  private static final List<String> ON_TYPE =
      List.of(
          "@JsonIgnoreProperties(ignoreUnknown = true)",
          "@JsonIgnoreProperties(\"firstName\")",
          "@JsonIncludeProperties({\"firstName\", \"count\"})",
          "@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)",
          "@JsonInclude(JsonInclude.Include.NON_NULL)",
          "@JsonPropertyOrder(alphabetic = true)",
          "@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)");

  private static final List<String> NAMES = List.of("firstName", "count", "passwordHash", "admin");

  private final Random random;

  RandomBeans(Random random) {
    this.random = random;
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String sometimes(int oneIn, List<String> choices, String name) {
    return random.nextInt(oneIn) == 0 ? any(choices).replace("%s", name) + " " : "";
  }

  /** It may hold one of the earlier beans. A schema has no primitives, which it would require. */
  Bean next(String name, List<Bean> earlier, boolean isSchema) {
    List<Property> properties = new ArrayList<>();
    for (String each : NAMES.subList(0, 1 + random.nextInt(NAMES.size()))) {
      Bean held = earlier.isEmpty() || random.nextInt(8) > 0 ? null : any(earlier);
      Type type = any(TYPES.stream().filter(one -> !(isSchema && one.isPrimitive())).toList());
      properties.add(new Property(each, held == null ? type : new Type(held.name()), held));
    }
    String head = (isSchema ? "@StreamSchema " : "") + sometimes(3, ON_TYPE, "");
    String body = random.nextInt(3) == 0 ? record(name, properties) : bean(name, properties);
    return new Bean(name, head + body, properties);
  }

  private static String declared(Property property) {
    String type = property.type().java();
    return property.type().isPrimitive()
        ? type
        : type.endsWith("[]") ? type.replace("[]", " @Nullable []") : "@Nullable " + type;
  }

  private String record(String name, List<Property> properties) {
    StringJoiner components = new StringJoiner(", ");
    StringBuilder body = new StringBuilder(computed());
    for (Property each : properties) {
      components.add(sometimes(3, ON_PROPERTY, each.name()) + declared(each) + " " + each.name());
      if (random.nextInt(4) == 0) {
        body.append(
            "public %s %s() { return %s; }\n"
                .formatted(declared(each), each.name(), masked(each, each.name())));
      }
    }
    return "public record %s(%s) {\n%s}\n".formatted(name, components, body);
  }

  private String bean(String name, List<Property> properties) {
    // With no property at all, the module's own form would stand in.
    StringBuilder body = new StringBuilder("public String note;\n" + computed());
    StringJoiner parameters = new StringJoiner(", ");
    StringBuilder assignments = new StringBuilder();
    boolean hasCreator = random.nextInt(4) == 0;
    for (Property each : properties) {
      String type = declared(each);
      String field = random.nextInt(6) == 0 ? "m" + each.name() : each.name();
      String suffix =
          each.name().substring(0, 1).toUpperCase(Locale.ROOT) + each.name().substring(1);
      String visibility = any(List.of("private", "private", "public", ""));
      String unwrapped =
          each.type().java().equals("Card") && !hasCreator
              ? sometimes(2, List.of("@JsonUnwrapped(prefix = \"%s\")"), each.name())
              : "";
      body.append(
          "%s%s%s %s %s%s;\n"
              .formatted(
                  unwrapped,
                  sometimes(6, ON_PROPERTY, each.name()),
                  visibility,
                  type,
                  field,
                  each.type().java().equals("String") ? " = \"secret\"" : ""));
      if (random.nextInt(3) > 0) {
        body.append(
            "%spublic %s get%s() { return %s; }\n"
                .formatted(
                    sometimes(6, ON_PROPERTY, each.name()), type, suffix, masked(each, field)));
      }
      if (hasCreator && random.nextBoolean()) {
        parameters.add(
            "@JsonProperty(\"%s\") %s %s"
                .formatted(any(List.of("", "other_")) + each.name(), type, each.name()));
        assignments.append("this.%s = %s;".formatted(field, each.name()));
      } else if (random.nextInt(3) > 0) {
        String given =
            each.type().java().equals("String") && random.nextBoolean()
                ? "it == null ? null : it.strip()"
                : "it";
        body.append(
            "%spublic void set%s(%s it) { %s = %s; }\n"
                .formatted(sometimes(6, ON_PROPERTY, each.name()), suffix, type, field, given));
      }
    }
    if (hasCreator) {
      body.append("@JsonCreator public %s(%s) { %s }\n".formatted(name, parameters, assignments));
    }
    if (random.nextInt(8) == 0) {
      body.append("private final Map<String, Object> rest = new TreeMap<>();\n")
          .append("@JsonAnyGetter public Map<String, Object> rest() { return rest; }\n")
          .append(
              "@JsonAnySetter public void rest(String name, Object it) { rest.put(name, it); }\n");
    }
    return "public static final class %s {\n%s}\n".formatted(name, body);
  }

  private String computed() {
    return sometimes(4, List.of("public int getTotal() { return 42; }\n"), "");
  }

  private String masked(Property property, String field) {
    return property.type().java().equals("String") && random.nextBoolean() ? "\"****\"" : field;
  }

  /** An object with some of the bean's properties, under names that it may or may not know. */
  String json(Bean bean) {
    StringJoiner object = new StringJoiner(",", "{", "}");
    for (Property each : bean.properties()) {
      if (random.nextInt(3) > 0) {
        String snake = each.name().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
        String name =
            any(List.of(each.name(), each.name(), each.name(), snake, "other_" + each.name()));
        object.add(
            "'"
                + name
                + "':"
                + (each.bean() == null ? any(each.type().spellings()) : json(each.bean())));
      }
    }
    return object.toString().replace('\'', '"');
  }
}
