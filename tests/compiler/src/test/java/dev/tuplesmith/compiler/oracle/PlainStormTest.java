package dev.tuplesmith.compiler.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import dev.tuplesmith.compiler.oracle.Trial.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sends tuples of random classes through plain Storm and through a schema, and compares. For a
 * longer search, add {@code -Doracle.programs=250 -Doracle.tuples=40 -Doracle.seed=2}.
 */
class PlainStormTest {
  private static final long SEED = Long.getLong("oracle.seed", 1);
  private static final int PROGRAMS = Integer.getInteger("oracle.programs", 30);
  private static final int TUPLES_OF_EACH = Integer.getInteger("oracle.tuples", 10);
  private static final int COMPILED_TOGETHER = 250;

  @TempDir Path folder;

  private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
  private final List<String> differences = new ArrayList<>();

  @Test
  void typingAStreamChangesNoResult() throws Exception {
    Random seeds = new Random(SEED);
    for (int first = 0; first < PROGRAMS; first += COMPILED_TOGETHER) {
      Map<String, String> programs = new LinkedHashMap<>();
      for (int i = first; i < Math.min(PROGRAMS, first + COMPILED_TOGETHER); i++) {
        programs.put("P" + i, Program.source("P" + i, seeds.nextLong()));
      }
      run(programs, seeds);
    }
    System.out.println(counts + ", and " + differences.size() + " differences");
    Path report = Files.write(Path.of("target/differences.txt"), differences);
    assertThat(differences.size())
        .as("differences, listed in %s", report.toAbsolutePath())
        .isZero();
    assertThat(counts.get(Outcome.SAME_ANSWERS)).isGreaterThan(PROGRAMS * TUPLES_OF_EACH / 3);
    assertThat(counts).containsKey(Outcome.MENDED_BY_ADVICE);
  }

  private void run(Map<String, String> programs, Random seeds) throws Exception {
    Compiled compiled = Compiled.of(programs, folder);
    int refused = programs.size() - compiled.taken().size();
    counts.merge(Outcome.REFUSED_BY_JAVAC, refused * TUPLES_OF_EACH, Integer::sum);
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(compiled.loader());
    try {
      for (String name : compiled.taken()) {
        Class<?> program = compiled.loader().loadClass(Compiled.PACKAGE + name);
        Class<?> generated = compiled.loader().loadClass(program.getName() + "_RootTuple");
        Schema<?> schema = (Schema<?>) generated.getField("SCHEMA").get(null);
        for (int i = 0; i < TUPLES_OF_EACH; i++) {
          run(new Trial<>(program, schema, seeds.nextLong(), folder), programs.get(name));
        }
      }
    } finally {
      thread.setContextClassLoader(before);
      compiled.loader().close();
    }
  }

  private void run(Trial<?> trial, String source) throws Exception {
    try {
      counts.merge(trial.run(), 1, Integer::sum);
    } catch (AssertionError | RuntimeException | LinkageError e) {
      differences.add("%s\n%s\n%s\n%s".formatted(e, e.getCause(), trial, source));
    }
  }
}
