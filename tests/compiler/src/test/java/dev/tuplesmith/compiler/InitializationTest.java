package dev.tuplesmith.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

/** Schemas that hold each other, whichever of their classes a program touches first. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD) // Only a deadlock takes that long.
class InitializationTest {
  private static Build build;

  @BeforeAll
  static void compile() throws IOException {
    build =
        new Project(Toolchain.JAVAC)
            .type(
                "p.Question",
                """
                @StreamSchema interface Question {
                  dev.tuplesmith.TypedStream<Question> STREAM = QuestionTuple.SCHEMA.stream();
                  List<Answer> answers();
                }
                """)
            .type(
                "p.Answer",
                """
                @StreamSchema record Answer(List<Question> questions) {
                  static final Answer NONE = AnswerTuple.of(List.of());
                }
                """)
            .compile()
            .clean();
  }

  @Test
  void anyClassMayComeFirst() throws Exception {
    for (String first : build.classNames("")) {
      ClassLoader loader = build.load();
      Class.forName(first, true, loader);

      assertWorks(loader);
    }
  }

  @Test
  void eachClassMayStartOnAThreadOfItsOwn() throws Exception {
    List<String> classes = build.classNames("");
    CyclicBarrier start = new CyclicBarrier(classes.size());
    ExecutorService threads = Executors.newCachedThreadPool();
    for (int round = 0; round < 10; round++) {
      ClassLoader loader = build.load();
      List<Future<?>> started = new ArrayList<>();
      for (String name : classes) {
        Class.forName(name, false, loader);
        started.add(
            threads.submit(
                () -> {
                  start.await();
                  return Class.forName(name, true, loader);
                }));
      }
      for (Future<?> each : started) {
        each.get();
      }

      assertWorks(loader);
    }
    threads.shutdown();
  }

  private static void assertWorks(ClassLoader loader) throws Exception {
    new Wire<>(Build.schemaOf(loader.loadClass("p.QuestionTuple")))
        .assertRandomValuesComeBack(1, 1);
  }
}
