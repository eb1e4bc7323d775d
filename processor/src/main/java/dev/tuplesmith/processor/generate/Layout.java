package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import java.util.List;

/** Lays code out as a person would. JavaPoet alone breaks a line wherever it runs out. */
final class Layout {
  private static final int SHORT_LIST = 48;

  private Layout() {}

  /** Arguments beside their call if they are short, or else each on a line of its own. */
  static CodeBlock arguments(List<CodeBlock> arguments) {
    CodeBlock oneLine = CodeBlock.join(arguments, ", ");
    // Out of its file, a block spells each class with its package.
    String shown = oneLine.toString().replaceAll("\\b(?:[a-z]\\w*\\.){2,}", "");
    return shown.length() <= SHORT_LIST ? oneLine : eachOnItsLine(arguments);
  }

  static CodeBlock eachOnItsLine(List<CodeBlock> arguments) {
    return arguments.stream()
        .map(each -> CodeBlock.of("\n$L", each))
        .collect(CodeBlock.joining(","));
  }

  static AnnotationSpec suppress(List<String> warnings) {
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(SuppressWarnings.class);
    warnings.forEach(warning -> annotation.addMember("value", "$S", warning));
    return annotation.build();
  }
}
