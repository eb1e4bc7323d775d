package dev.tuplesmith.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** A goal that works on one compiled module. */
public abstract class ModuleMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project = new MavenProject();

  ModuleMojo() {}

  /** Takes the module's own classes, and all that they are compiled against. */
  abstract void execute(List<Path> classPath) throws IOException, MojoFailureException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    try {
      execute(paths(project.getCompileClasspathElements()));
    } catch (IOException | DependencyResolutionRequiredException e) {
      throw new MojoExecutionException(e.toString(), e);
    }
  }

  static List<Path> paths(List<String> names) {
    return names.stream().map(Path::of).toList();
  }
}
