package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.Schema;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.storm.utils.VersionInfo;
import org.junit.jupiter.api.Test;

/**
 * The runtime is compiled against one Storm and run on others. This looks up every member that it
 * uses in the Storm under test, so that a path that no test here takes is covered too.
 */
class LinkageTest {
  /** A line of javap's constant pool: the owner, the member's name and its descriptor. */
  private static final Pattern REFERENCE =
      Pattern.compile(
          "ref .*// ((?:org/apache/storm|com/esotericsoftware|dev/tuplesmith)\\S+)\\.\"?([^\":]+)\"?:(\\S+)");

  @Test
  void theStormUnderTestIsTheOneThatWasAskedFor() {
    assertThat(VersionInfo.getVersion()).isEqualTo(System.getProperty("expected.storm.version"));
  }

  @Test
  void everyMemberThatTheRuntimeUsesExists() throws Exception {
    List<String> arguments = new ArrayList<>(List.of("-v", "-cp", runtime().toString()));
    arguments.addAll(runtimeClasses());
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    int status =
        ToolProvider.findFirst("javap")
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(status).isZero();
    List<MatchResult> references = REFERENCE.matcher(listing.toString()).results().toList();

    assertThat(references).anyMatch(reference -> reference.group(2).equals("setDelegate"));
    assertThat(references.stream().filter(each -> !exists(each)).map(MatchResult::group)).isEmpty();
  }

  @Test
  void everyMethodThatStormMayCallIsImplemented() throws Exception {
    Stream<Method> unimplemented =
        runtimeClasses().stream()
            .map(LinkageTest::load)
            .filter(type -> !Modifier.isAbstract(type.getModifiers()))
            .flatMap(type -> Arrays.stream(type.getMethods()))
            .filter(method -> Modifier.isAbstract(method.getModifiers()));

    assertThat(unimplemented).isEmpty();
  }

  private static boolean exists(MatchResult reference) {
    Class<?> owner = load(reference.group(1));
    String member = reference.group(2) + reference.group(3);
    // Later compilers name an interface as the owner of Object's methods, as the JVM allows.
    return members(owner).contains(member)
        || (owner.isInterface() && members(Object.class).contains(member));
  }

  /** Each declared or inherited member, as its name and its descriptor. */
  private static Set<String> members(Class<?> type) {
    Set<String> members = new HashSet<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      Stream.concat(Arrays.stream(owner.getDeclaredMethods()), Arrays.stream(owner.getMethods()))
          .map(each -> each.getName() + descriptor(each.getReturnType(), each.getParameterTypes()))
          .forEach(members::add);
      Arrays.stream(owner.getDeclaredFields())
          .forEach(field -> members.add(field.getName() + field.getType().descriptorString()));
    }
    Arrays.stream(type.getDeclaredConstructors())
        .forEach(each -> members.add("<init>" + descriptor(void.class, each.getParameterTypes())));
    return members;
  }

  private static String descriptor(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).descriptorString();
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name.replace('/', '.'), false, Schema.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new AssertionError(name + " is missing", e);
    }
  }

  private static Path runtime() throws URISyntaxException {
    return Path.of(Schema.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static List<String> runtimeClasses() throws IOException, URISyntaxException {
    if (Files.isDirectory(runtime())) {
      return classesUnder(runtime());
    }
    try (FileSystem jar = FileSystems.newFileSystem(runtime())) {
      return classesUnder(jar.getPath("/"));
    }
  }

  private static List<String> classesUnder(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.substring(0, name.length() - ".class".length()))
          .toList();
    }
  }
}
