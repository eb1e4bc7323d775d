package dev.tuplesmith.maven;

import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.cli.port.Port;
import dev.tuplesmith.cli.port.PortRequest;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Writes schemas for a surveyed topology, and rewrites the module's spouts and bolts to use them.
 * The module is compiled first, so what its own processors and other languages add is there as
 * classes.
 */
@Mojo(name = "port", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class PortMojo extends ModuleMojo {
  /** A folder for each topology, with the files of all its workers. Commas separate them. */
  @Parameter(property = "survey")
  private List<File> surveys = new ArrayList<>();

  /** The schemas' Java package. */
  @Parameter(property = "package")
  private String packageName = "";

  /** Whether to change no source, and write a unified diff to target/tuplesmith-port.diff. */
  @Parameter(property = "dryRun")
  private boolean dryRun;

  /** The source's encoding, unless the compiler plugin names its own. */
  @Parameter(property = "encoding", defaultValue = "${project.build.sourceEncoding}")
  private @Nullable String encoding;

  @Parameter(defaultValue = "${reactorProjects}", readonly = true)
  private List<MavenProject> modules = new ArrayList<>();

  @Override
  void execute(List<Path> classPath) throws IOException, MojoFailureException {
    if (surveys.isEmpty() || packageName.isEmpty()) {
      throw new MojoFailureException(
          "Name the survey and the schemas' package, as in -Dsurvey=FOLDER -Dpackage=com.shop.streams");
    } else if (modules.size() > 1) {
      throw new MojoFailureException(
          "Port one module at a time, each with a package of its own. Install the modules that it needs, and choose it with -pl.");
    }
    try {
      Port port =
          Port.plan(
              new PortRequest(
                  surveys.stream().map(File::toPath).toList(),
                  packageName,
                  sourceFolders(),
                  folders(project.getTestCompileSourceRoots()),
                  classPath,
                  classPath,
                  charset()));
      if (dryRun) {
        Path target = Files.createDirectories(Path.of(project.getBuild().getDirectory()));
        Path diff = Files.write(target.resolve("tuplesmith-port.diff"), port.diff());
        getLog().info("No source was changed. The diff is in " + diff);
      } else {
        port.write();
      }
      port.report().stream().map(Terminal::harmless).forEach(getLog()::info);
    } catch (BadInput e) {
      throw new MojoFailureException(Terminal.harmless(String.valueOf(e.getMessage())), e);
    }
  }

  /** Without what annotation processors wrote, which some of them are about to write again. */
  private List<Path> sourceFolders() {
    Path target = Path.of(project.getBuild().getDirectory());
    Path processed =
        compilerSetting("generatedSourcesDirectory")
            .map(project.getBasedir().toPath()::resolve)
            .orElse(target.resolve("generated-sources/annotations"));
    return folders(project.getExecutionProject().getCompileSourceRoots()).stream()
        .filter(folder -> !folder.equals(processed))
        .toList();
  }

  private static List<Path> folders(List<String> roots) {
    return paths(roots).stream().filter(Files::isDirectory).toList();
  }

  private Charset charset() {
    return compilerSetting("encoding")
        .or(() -> Optional.ofNullable(encoding))
        .map(Charset::forName)
        .orElseGet(Charset::defaultCharset);
  }

  private Optional<String> compilerSetting(String name) {
    return Optional.ofNullable(
            project.getGoalConfiguration(
                "org.apache.maven.plugins", "maven-compiler-plugin", "default-compile", "compile"))
        .map(settings -> settings.getChild(name))
        .map(Xpp3Dom::getValue);
  }
}
