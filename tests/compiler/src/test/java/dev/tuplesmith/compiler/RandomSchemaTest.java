package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random schemas, compiled, and random values of them sent through Storm's serializer. */
class RandomSchemaTest {
  /** Run with {@code -Dseed=N} to try other schemas. */
  private static final long SEED = Long.getLong("seed", 1);

  private static final int SCHEMAS = 30;
  private static final int IN_LIBRARY = 12;
  private static final int VALUES = 20;
  private static final Map<Toolchain, List<Schema<?>>> COMPILED = new EnumMap<>(Toolchain.class);

  @BeforeAll
  static void compile() throws Exception {
    for (Toolchain toolchain : Toolchain.values()) {
      RandomSchemas random = new RandomSchemas(SEED);
      Build library =
          random.write(random.writeBasics(new Project(toolchain)), IN_LIBRARY).compile();
      Project project = new Project(toolchain).dependingOn(library.clean().jar());
      List<Schema<?>> schemas = new ArrayList<>(library.schemas());
      random.write(project, SCHEMAS - IN_LIBRARY);
      schemas.addAll(random.writeSparse(project).compile().clean().schemas());
      COMPILED.put(toolchain, schemas);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyValueComesBackExactly(Toolchain toolchain) throws Exception {
    assertThat(COMPILED.get(toolchain)).hasSizeGreaterThanOrEqualTo(SCHEMAS);
    for (Schema<?> schema : COMPILED.get(toolchain)) {
      new Wire<>(schema).assertRandomValuesComeBack(SEED, VALUES);
    }
  }

  @Test
  void everyValueComesBackFromJson() throws Exception {
    for (Schema<?> schema : COMPILED.get(Toolchain.JAVAC)) {
      new JsonTrips<>(schema).assertRandomValuesComeBack(SEED, VALUES);
    }
  }

  @Test
  void compilersAgreeOnEveryFingerprint() {
    assertThat(COMPILED.get(Toolchain.ECJ).stream().map(Build::describe))
        .containsExactlyElementsOf(
            COMPILED.get(Toolchain.JAVAC).stream().map(Build::describe).toList());
  }
}
