package dev.tuplesmith.compatibility;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A program that worked with a release works today, whether or not it is compiled again. */
class OldClassesTest {
  @ForEachProgram
  void theyRunOnTodaysRuntime(Program program) throws IOException {
    use(program.oldClasses());
  }

  @ForEachProgram
  void theirSourceStillCompilesAndRuns(Program program) throws IOException {
    use(program.compiledBy(Jars.TODAY));
  }

  @ForEachProgram
  void theyRunInOneTopologyWithNewOnes(Program program) throws IOException {
    List<Path> both = List.of(program.oldClasses(), program.newComponents());

    Jdk.run(Jars.TODAY, both, "mixed.Main").assertSucceeded();
  }

  private static void use(Path classes) throws IOException {
    Program.run(Jars.TODAY, List.of(classes), "use", classes).assertSucceeded();
  }
}
