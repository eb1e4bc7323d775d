package dev.tuplesmith.cli.port.source;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.cli.io.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** The text of one Java file, which javac is given as it stands here, so that positions agree. */
public record SourceFile(Path path, String text) {
  /** The Java files under these folders, each once and in a fixed order. */
  public static List<SourceFile> readAll(List<Path> roots, Charset encoding) {
    Map<Path, SourceFile> files = new LinkedHashMap<>();
    for (Path root : roots) {
      try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : all.filter(SourceFile::isJava).sorted().toList()) {
          files.putIfAbsent(file.toRealPath(), read(file, encoding));
        }
      } catch (IOException e) {
        throw new BadInput(root, e);
      } catch (UncheckedIOException e) {
        throw new BadInput(root, requireNonNull(e.getCause()));
      }
    }
    return List.copyOf(files.values());
  }

  /** A module's source compiles without its declaration too. Editors and macOS hide their twins. */
  private static boolean isJava(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(".java")
        && !name.startsWith(".")
        && !name.equals("module-info.java")
        && Files.isRegularFile(file);
  }

  private static SourceFile read(Path file, Charset encoding) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    String text = new String(bytes, encoding);
    if (!Arrays.equals(text.getBytes(encoding), bytes)) {
      throw new BadInput(
          "%s: it is not in %s. Name the encoding that your build uses.".formatted(file, encoding));
    }
    return new SourceFile(file, text);
  }

  public String name() {
    return String.valueOf(path.getFileName());
  }

  public String lineEnd() {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  URI uri() {
    return path.toAbsolutePath().toUri();
  }

  JavaFileObject forJavac() {
    return new SimpleJavaFileObject(uri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }
}
