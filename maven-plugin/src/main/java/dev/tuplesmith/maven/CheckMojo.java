package dev.tuplesmith.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Fails the build if its schemas cannot read all that a recorded version stored. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class CheckMojo extends ModuleMojo {
  /** Whether to leave the check out. */
  @Parameter(property = "tuplesmith.check.skip")
  private boolean skip;

  @Override
  void execute(List<Path> classPath) throws IOException, MojoFailureException {
    if (skip) {
      getLog().info("The check is skipped.");
    } else {
      new HistoryCommand(classPath, getLog()).run("--check");
    }
  }
}
