package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import javax.tools.Diagnostic;

/** The outcome of one compilation. */
record Build(boolean succeeded, List<Message> messages, Path classes, List<Path> dependencies) {

  List<Message> errors() {
    return messages.stream().filter(message -> message.kind() == Diagnostic.Kind.ERROR).toList();
  }

  /** The errors that come from the processor. */
  List<Message> taggedErrors() {
    return errors().stream().filter(error -> !error.tag().isEmpty()).toList();
  }

  /** The warnings that come from the processor. */
  List<Message> taggedWarnings() {
    return messages.stream()
        .filter(message -> message.kind() == Diagnostic.Kind.WARNING && !message.tag().isEmpty())
        .toList();
  }

  /** Asserts that it compiled, and that nothing was said of generated code. */
  Build clean() {
    assertThat(errors()).isEmpty();
    assertThat(messages).filteredOn(message -> message.file().endsWith("Tuple.java")).isEmpty();
    assertThat(succeeded).isTrue();
    return this;
  }

  /** Asserts that the processor reported just this error. */
  void assertFails(String tag, String words) {
    assertThat(succeeded).isFalse();
    assertThat(taggedErrors()).as(messages::toString).extracting(Message::tag).containsExactly(tag);
    assertThat(taggedErrors().get(0).text()).contains(words);
  }

  Path jar() {
    Path jar = classes.resolveSibling("classes.jar");
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    assertThat(tool.run(System.out, System.err, "cf", jar + "", "-C", classes + "", ".")).isZero();
    return jar;
  }

  /** A new loader each time, so that nothing in it is initialized yet. */
  ClassLoader load() throws IOException {
    List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
    for (Path dependency : dependencies) {
      urls.add(dependency.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), Build.class.getClassLoader());
  }

  /** The names of the compiled classes that end thus, in alphabetical order. */
  List<String> classNames(String suffix) throws IOException {
    return Project.filesIn(classes, suffix + ".class").stream()
        .map(file -> classes.relativize(file).toString().replace(File.separatorChar, '.'))
        .map(name -> name.substring(0, name.lastIndexOf('.')))
        .sorted()
        .toList();
  }

  List<Schema<?>> schemas() throws IOException, ReflectiveOperationException {
    ClassLoader loader = load();
    List<Schema<?>> schemas = new ArrayList<>();
    for (String name : classNames("Tuple")) {
      schemas.add(schemaOf(loader.loadClass(name)));
    }
    return schemas;
  }

  Schema<?> schema(String generatedClass) throws IOException, ReflectiveOperationException {
    return schemaOf(clean().load().loadClass(generatedClass));
  }

  /** The fingerprint covers the order of the fields, and all else that decides the bytes. */
  static String describe(Schema<?> schema) {
    return "%08x %s".formatted(schema.fingerprint(), schema.codec().javaType().getName());
  }

  static Schema<?> schemaOf(Class<?> generatedClass) throws ReflectiveOperationException {
    Field schema = generatedClass.getField("SCHEMA");
    schema.setAccessible(true);
    return (Schema<?>) schema.get(null);
  }
}
