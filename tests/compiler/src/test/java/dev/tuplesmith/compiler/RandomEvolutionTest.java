package dev.tuplesmith.compiler;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tuplesmith.Schema;
import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.TypedValues;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Changes random records and classes at random. The check must pass exactly the safe changes, and
 * whatever opens is found whole. {@code -Devolution.rounds} runs more.
 */
class RandomEvolutionTest {
  private static final int ROUNDS = Integer.getInteger("evolution.rounds", 1);
  private static final int SCHEMAS = 60;

  @Test
  void whatPassesTheCheckLosesNothing() throws Exception {
    for (int seed = 0; seed < ROUNDS; seed++) {
      Random random = new Random(seed);
      List<RandomChange> changes =
          IntStream.range(0, SCHEMAS).mapToObj(i -> new RandomChange("Case" + i, random)).toList();
      assertThat(changes).extracting(RandomChange::isSafe).contains(true, false);
      check(changes);
    }
  }

  private static void check(List<RandomChange> changes) throws Exception {
    ClassLoader earlier = compile(changes, change -> change.before).load();
    Build next = compile(changes, change -> change.after);
    ClassLoader later = next.load();
    Release.runWith(earlier, () -> SchemaHistory.main(new String[] {next.classes().toString()}));
    String report =
        String.valueOf(catchThrowable(() -> Release.runWith(later, SchemaHistory::verify)));

    for (int i = 0; i < changes.size(); i++) {
      RandomChange change = changes.get(i);
      TypedValues<?> stored = sample(earlier, "app.Case" + i);
      boolean passes = !report.contains("history/%08x".formatted(stored.schema().fingerprint()));
      assertThat(passes).as("%s%n%s", change.before, change.after).isEqualTo(change.isSafe());
      String expected = Dump.of(sample(later, "app.Case" + i).value());
      for (StoredForm form : StoredForm.values()) {
        byte[] bytes = form.write(stored);
        List<String> read = new ArrayList<>();
        Throwable refusal =
            catchThrowable(
                () ->
                    Release.runWith(
                        later,
                        () -> read.add(Dump.of(((TypedValues<?>) form.read(bytes)).value()))));
        if (passes || refusal == null) {
          assertThat(read)
              .as("%s%n%s%n%s", change.before, change.after, refusal)
              .containsExactly(expected);
        } else {
          assertThat(refusal).hasStackTraceContaining("Cannot read a frame of app.Case" + i);
        }
      }
    }
  }

  private static Build compile(List<RandomChange> changes, Function<RandomChange, String> source)
      throws IOException {
    return new Project(Toolchain.JAVAC)
        .type("app.Cases", changes.stream().map(source).collect(joining()))
        .options("-Xlint:-auxiliaryclass")
        .compile()
        .clean();
  }

  private static TypedValues<?> sample(ClassLoader loader, String name) throws Exception {
    Method sample = loader.loadClass(name).getDeclaredMethod("sample");
    sample.setAccessible(true);
    Schema<?> schema = Build.schemaOf(loader.loadClass(name + "_S0Tuple"));
    return Release.valuesOf(schema, sample.invoke(null));
  }
}
