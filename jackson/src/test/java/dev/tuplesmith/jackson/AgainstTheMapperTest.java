package dev.tuplesmith.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.fasterxml.jackson.module.paramnames.ParameterNamesModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Inside a schema, and as one, random beans and records are read and written as the same mapper
 * does without the module. For a longer search, set {@code json.seed} and {@code json.count}.
 */
@NullUnmarked
class AgainstTheMapperTest {
  private static final long SEED = Long.getLong("json.seed", 1);
  private static final int BEANS = Integer.getInteger("json.count", 40);
  private static final int MAPPERS = 12;
  private static final int TEXTS = 6;
  private static final String REFUSED = "refused";

  private record Setting(String name, Consumer<JsonMapper.Builder> apply) {
    static Setting on(DeserializationFeature feature) {
      return new Setting(feature.name(), builder -> builder.enable(feature));
    }

    static Setting toggled(MapperFeature feature) {
      return new Setting(
          feature.name(), builder -> builder.configure(feature, !feature.enabledByDefault()));
    }

    static Setting toggled(SerializationFeature feature) {
      return new Setting(
          feature.name(), builder -> builder.configure(feature, !feature.enabledByDefault()));
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static final List<Setting> SETTINGS =
      List.of(
          Setting.on(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS),
          Setting.on(DeserializationFeature.USE_LONG_FOR_INTS),
          Setting.on(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY),
          Setting.on(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_USING_DEFAULT_VALUE),
          Setting.on(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES),
          Setting.on(DeserializationFeature.FAIL_ON_IGNORED_PROPERTIES),
          Setting.toggled(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS),
          Setting.toggled(MapperFeature.ALLOW_COERCION_OF_SCALARS),
          Setting.toggled(MapperFeature.INFER_PROPERTY_MUTATORS),
          Setting.toggled(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY),
          Setting.toggled(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS),
          Setting.toggled(SerializationFeature.WRITE_ENUMS_USING_INDEX),
          Setting.toggled(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS),
          new Setting(
              "snake",
              builder -> builder.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)),
          new Setting(
              "fields",
              builder -> builder.visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)),
          new Setting(
              "non-null",
              builder ->
                  builder.defaultPropertyInclusion(
                      JsonInclude.Value.construct(
                          JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))),
          new Setting("jdk8", builder -> builder.addModule(new Jdk8Module())),
          new Setting("parameters", builder -> builder.addModule(new ParameterNamesModule())),
          new Setting(
              "mask",
              builder ->
                  builder.addModule(new SimpleModule().addSerializer(String.class, new Mask()))));

  private static final class Mask extends JsonSerializer<String> {
    @Override
    public void serialize(String text, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeString(text.replaceAll("[0-9]{12}", "****"));
    }
  }

  private final Random random = new Random(SEED);
  private final RandomBeans beans = new RandomBeans(random);
  private final List<String> differences = new ArrayList<>();
  private int read;

  @Test
  void theModuleChangesNothingThatTheMapperCanDo(@TempDir Path folder) throws Exception {
    List<RandomBeans.Bean> all = new ArrayList<>();
    StringBuilder source = new StringBuilder(RandomBeans.HEAD);
    for (int i = 0; i < BEANS; i++) {
      all.add(beans.next("B" + i, all, i % 4 == 3));
      source.append(all.get(i).source());
      // The plain holder is what the mapper alone is given in place of the schema.
      source.append("public record Plain%d(B%1$d held) {}\n".formatted(i));
      source.append(
          (i % 5 > 0
                  ? "@StreamSchema public record Typed%d(B%1$d held) {}\n"
                  : "@StreamSchema public interface Typed%d { B%1$d held(); }\n")
              .formatted(i));
    }
    try (URLClassLoader loader = compile(source + "}", folder)) {
      for (int round = 0; round < MAPPERS; round++) {
        List<Setting> settings = SETTINGS.stream().filter(each -> random.nextInt(5) == 0).toList();
        boolean isLenient = round % 3 > 0;
        ObjectMapper alone = builder(settings, isLenient).build();
        ObjectMapper ours = builder(settings, isLenient).addModule(new TuplesmithModule()).build();
        String mapper = " with %s, lenient: %s, on%n".formatted(settings, isLenient);
        for (int i = 0; i < BEANS * TEXTS; i++) {
          RandomBeans.Bean bean = all.get(i % BEANS);
          String json = beans.json(bean);
          String place = json + mapper + bean.source();
          Class<?> type = loader.loadClass("beans.Beans$" + bean.name());
          Class<?> plain = loader.loadClass("beans.Beans$Plain" + i % BEANS);
          Class<?> typed = loader.loadClass("beans.Beans$Typed" + i % BEANS);
          compare(alone, plain, ours, typed, "{\"held\":" + json + "}", place);
          compare(alone, type, ours, type, json, place);
        }
      }
    }

    assertThat(differences.stream().limit(3))
        .as("%s differences with seed %s", differences.size(), SEED)
        .isEmpty();
    assertThat(read).as("texts that the mapper took").isGreaterThan(BEANS * MAPPERS * TEXTS / 2);
  }

  private static JsonMapper.Builder builder(List<Setting> settings, boolean isLenient) {
    JsonMapper.Builder builder = JsonMapper.builder().addModule(new JavaTimeModule());
    settings.forEach(each -> each.apply().accept(builder));
    return builder.configure(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, !isLenient);
  }

  private void compare(
      ObjectMapper alone,
      Class<?> plain,
      ObjectMapper ours,
      Class<?> typed,
      String json,
      String place)
      throws Exception {
    Object expected = outcome(() -> alone.readValue(json, plain));
    Object actual = outcome(() -> ours.readValue(json, typed));
    same("read", dump(expected), dump(actual), place);
    if (!REFUSED.equals(expected) && !REFUSED.equals(actual)) {
      read++;
      for (Class<?> view : Arrays.asList(null, Integer.class)) {
        same(
            "written",
            outcome(() -> alone.writerWithView(view).writeValueAsString(expected)),
            outcome(() -> ours.writerWithView(view).writeValueAsString(actual)),
            place);
      }
    }
  }

  private void same(String what, Object expected, Object actual, String place) {
    if (!expected.equals(actual)) {
      differences.add(
          "%n%s as %s%nand not as %s%nfrom %s".formatted(what, actual, expected, place));
    }
  }

  private static Object outcome(Callable<Object> call) throws Exception {
    try {
      return call.call();
    } catch (JsonProcessingException e) {
      return REFUSED;
    }
  }

  /** Every field, also those that no JSON shows. */
  private static String dump(Object value) throws IllegalAccessException {
    if (value instanceof Date date) {
      return date.toInstant().toString();
    } else if (value instanceof Number) {
      return value + value.getClass().getSimpleName();
    } else if (value == null
        || value instanceof Enum
        || !value.getClass().getPackageName().equals("beans")) {
      return Arrays.deepToString(new Object[] {value});
    }
    StringJoiner fields = new StringJoiner(", ", "{", "}");
    for (Field field : value.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      fields.add(field.getName() + "=" + dump(field.get(value)));
    }
    return fields.toString();
  }

  private static URLClassLoader compile(String source, Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("Beans.java"), source);
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                log,
                log,
                "-parameters",
                "-processor",
                "dev.tuplesmith.processor.SchemaProcessor",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString(),
                file.toString());
    assertThat(status).as(log.toString(StandardCharsets.UTF_8)).isZero();
    return new URLClassLoader(
        new URL[] {folder.toUri().toURL()}, AgainstTheMapperTest.class.getClassLoader());
  }
}
