package dev.tuplesmith.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Adds the current version of each schema to the module's history. It deletes nothing. */
@Mojo(name = "record", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class RecordMojo extends ModuleMojo {
  /** The resource folder that holds the history. */
  @Parameter(property = "resources", defaultValue = "${project.basedir}/src/main/resources")
  private File resources = new File("");

  @Override
  void execute(List<Path> classPath) throws IOException, MojoFailureException {
    new HistoryCommand(classPath, getLog()).run(resources.getAbsolutePath());
  }
}
