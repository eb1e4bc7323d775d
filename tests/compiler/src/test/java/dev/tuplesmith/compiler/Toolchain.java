package dev.tuplesmith.compiler;

import java.util.List;
import java.util.function.Supplier;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;

/** The compilers that every case runs under. The javac is that of the JDK running the tests. */
@SuppressWarnings("ImmutableEnumChecker")
enum Toolchain {
  // No processor claims the cases' own annotations; GeneratedSourceTest covers ours.
  JAVAC(ToolProvider::getSystemJavaCompiler, "-Xlint:all,-processing"),
  ECJ(EclipseCompiler::new, "-source", "17", "-target", "17");

  final Supplier<JavaCompiler> compiler;
  final List<String> options;

  Toolchain(Supplier<JavaCompiler> compiler, String... options) {
    this.compiler = compiler;
    this.options = List.of(options);
  }
}
