package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A library's class changes, and the schema that holds it is not rebuilt. */
class ChangedClassTest {
  private static final String PLACE =
      """
      public class Place extends Types.Named<String> {
        private double lat = 1;
        private double lon = 2;
        private List<java.util.Date> visits = new ArrayList<>();
        private Types.Owner owner = new Types.Owner();
        private Types.Labels labels = new Types.Labels();
        private transient int cache;
        public String toString() { return "lat " + lat + ", lon " + lon; }
      }
      class Types {
        static class Named<N> { private N name; }
        static final class Owner { private int age; }
        static class Labels extends HashMap<String, String> {}
      }
      """;

  private static final Map<Toolchain, Build> BUILDS = new EnumMap<>(Toolchain.class);
  private static final Map<Toolchain, byte[]> FRAMES = new EnumMap<>(Toolchain.class);

  @BeforeAll
  static void compile() throws Exception {
    Path library = library(PLACE);
    for (Toolchain toolchain : Toolchain.values()) {
      BUILDS.put(
          toolchain,
          new Project(toolchain)
              .type("p.Event", "@StreamSchema record Event(lib.Place place) {}")
              .dependingOn(library)
              .compile()
              .clean());
      FRAMES.put(toolchain, frameOf(runningWith(library, toolchain)));
    }
  }

  private static Path library(String source) throws IOException {
    return new Project(Toolchain.JAVAC).type("lib.Place", source).compile().clean().classes();
  }

  private static Path libraryWith(String before, String after) throws IOException {
    assertThat(PLACE).containsOnlyOnce(before);
    return library(PLACE.replace(before, after));
  }

  private static Schema<?> runningWith(Path library, Toolchain toolchain) throws Exception {
    return new Build(true, List.of(), BUILDS.get(toolchain).classes(), List.of(library))
        .schema("p.EventTuple");
  }

  private static byte[] frameOf(Schema<?> schema) throws Exception {
    Class<?> place = schema.codec().javaType().getClassLoader().loadClass("lib.Place");
    return new Wire<>(schema).write(List.of(place.getConstructor().newInstance()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          transient int cache        | int cache                            | gained the fields [cache]
          private double lon         | transient double lon                 | lost the field lon
          double lat                 | float lat                            | lat is now float
          double lat = 1             | Double lat = 1.0                     | lat is now java.lang.Double
          List<java.util.Date>       | List<String>                         | visits is now
          Types.Named<String>        | Types.Named<Long>                    | name is now
          private N name;            | private N name; int rank;            | gained the fields [rank]
          int age                    | int years                            | lost the field age
          List<java.util.Date>       | List<java.sql.Date>                  | visits is now
          HashMap<String, String> {} | HashMap<String, String> { int top; } | top
          HashMap<String, String> {} | HashMap<String, Long> {}             | Labels
          """)
  void aChangeIsRefusedBySenderAndReceiver(String before, String after, String cause)
      throws Exception {
    Path library = libraryWith(before, after);

    for (Toolchain toolchain : Toolchain.values()) {
      assertThatThrownBy(() -> frameOf(runningWith(library, toolchain)))
          .hasStackTraceContaining(WireFormatException.class.getName())
          .hasStackTraceContaining(cause);
      assertThatThrownBy(
              () -> new Wire<>(runningWith(library, toolchain)).read(FRAMES.get(toolchain)))
          .hasStackTraceContaining(WireFormatException.class.getName())
          .hasStackTraceContaining(cause);
    }
  }

  @ParameterizedTest
  @EnumSource
  void fieldsThatChangePlacesKeepTheirValues(Toolchain toolchain) throws Exception {
    Path library =
        libraryWith("lat = 1;\n  private double lon = 2", "lon = 0;\n  private double lat = 0");

    assertThat(new Wire<>(runningWith(library, toolchain)).read(FRAMES.get(toolchain)))
        .hasToString("Event[place=lat 1.0, lon 2.0]");
  }
}
