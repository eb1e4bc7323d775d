package dev.tuplesmith.cli.port.sites;

import static java.util.Objects.requireNonNull;

import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** The names by which Storm's classes are known in a user's source. */
final class Storm {
  static final String TUPLE = "org.apache.storm.tuple.Tuple";
  static final String VALUES = "org.apache.storm.tuple.Values";
  static final String FIELDS = "org.apache.storm.tuple.Fields";
  static final String COMPONENT = "org.apache.storm.topology.IComponent";
  static final String SPOUT = "org.apache.storm.spout.ISpout";
  static final String DECLARER = "org.apache.storm.topology.OutputFieldsDeclarer";
  static final String DEFAULT_STREAM = "default";

  /** The collectors that a {@code TypedStream} emits through. */
  static final List<String> PLAIN_COLLECTORS =
      List.of(
          "org.apache.storm.task.OutputCollector",
          "org.apache.storm.topology.BasicOutputCollector",
          "org.apache.storm.spout.SpoutOutputCollector");

  private static final List<String> COLLECTORS =
      List.of(
          "org.apache.storm.task.IOutputCollector",
          "org.apache.storm.topology.IBasicOutputCollector",
          "org.apache.storm.spout.ISpoutOutputCollector",
          "org.apache.storm.coordination.BatchOutputCollector");

  private Storm() {}

  static boolean isCollector(TypeMirror type, Program program) {
    return COLLECTORS.stream().anyMatch(name -> program.isA(type, name));
  }

  static boolean isEmit(TreePath call, Program program) {
    return Syntax.methodName(call).matches("emit|emitDirect")
        && program.ownerOf(call).startsWith("org.apache.storm.")
        && Syntax.receiver(call)
            .filter(collector -> isCollector(program.typeOf(collector), program))
            .isPresent();
  }

  /** The tuple that a method with a matching name is called on. */
  static Optional<TreePath> tupleOf(TreePath call, String method, Program program) {
    return Syntax.receiver(call)
        .filter(
            tuple ->
                Syntax.methodName(call).matches(method)
                    && program.isA(program.typeOf(tuple), TUPLE));
  }

  /** Whether it is a wrapper or a base class that hands tuples and collectors on as they are. */
  static boolean isNeutral(String className) {
    return className.matches(
        "org\\.apache\\.storm\\.(topology|coordination|lambda)\\..*|java\\.lang\\.Object");
  }

  /** Which parameter of the called method has this class, or -1. */
  static int parameterOf(TreePath call, String className, Program program) {
    return ((ExecutableElement) requireNonNull(program.elementOf(call)))
        .getParameters().stream()
            .map(parameter -> program.nameOf(parameter.asType()))
            .toList()
            .indexOf(className);
  }
}
