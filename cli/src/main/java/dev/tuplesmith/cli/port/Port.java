package dev.tuplesmith.cli.port;

import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.port.source.Javac;
import java.io.IOException;
import java.util.List;
import javax.lang.model.SourceVersion;
import javax.tools.ToolProvider;

/**
 * A planned port, which is known to compile. Nothing changes on disk before {@link #write}. All
 * methods throw {@link BadInput} with a line for the user.
 */
public final class Port {
  private final Changes changes;
  private final List<String> report;

  Port(Changes changes, List<String> report) {
    this.changes = changes;
    this.report = report;
  }

  public static Port plan(PortRequest request) {
    if (!SourceVersion.isName(request.packageName())) {
      throw new BadInput(request.packageName() + " is not the name of a Java package");
    } else if (ToolProvider.getSystemJavaCompiler() == null) {
      throw new BadInput("Porting needs a JDK, and this Java has no compiler.");
    }
    try (Javac javac =
        new Javac(request.classPath(), request.processorPath(), request.encoding())) {
      return new Planner(request, javac).plan();
    } catch (IOException e) {
      throw new BadInput(request.sources(), e);
    }
  }

  /** Writes all files, or none. */
  public void write() {
    changes.write();
  }

  /** A unified diff in the source's encoding, with paths from the working folder. */
  public byte[] diff() {
    return changes.diff();
  }

  /** The lines that say what is rewritten, what is left and why, and what to do next. */
  public List<String> report() {
    return report;
  }
}
