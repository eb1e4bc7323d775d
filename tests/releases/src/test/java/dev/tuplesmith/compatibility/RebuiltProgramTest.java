package dev.tuplesmith.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A program that follows a release's manual still works when it is built against today's jars. */
class RebuiltProgramTest {
  @ParameterizedTest
  @MethodSource("dev.tuplesmith.compatibility.Program#all")
  void itRuns(Program program) throws IOException {
    Program.run(Jars.TODAY, List.of(program.classes(Jars.TODAY)), "use").assertSucceeded();
  }

  @ParameterizedTest
  @MethodSource("dev.tuplesmith.compatibility.Program#all")
  void itOpensWhatItStores(Program program) throws IOException {
    Path stored = program.stored(Jars.TODAY);

    Program.run(Jars.TODAY, List.of(program.classes(Jars.TODAY)), "open", stored).assertSucceeded();
  }

  @ParameterizedTest
  @MethodSource("dev.tuplesmith.compatibility.Program#all")
  void theWarningsThatItSilencesStaySilent(Program program) throws IOException {
    assertThat(program.compiledBy(Jars.TODAY).output()).doesNotContain("Silenced");
  }
}
