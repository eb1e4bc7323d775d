package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.model.FieldModel;
import dev.tuplesmith.processor.model.FieldType.NullableType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/**
 * Spreads the statements for a wide struct's fields over several methods. The JIT does not compile
 * a method of more than 8,000 bytes, and stops inlining into one long before that.
 */
final class Slices {
  private static final int MOST_IN_ONE_METHOD = 48;
  static final int SIZE = 16;

  private final List<FieldModel> fields;
  private final List<MethodSpec> methods = new ArrayList<>();
  private final Scope scope;

  /** Takes the names of the methods that the class may have besides. */
  Slices(List<FieldModel> fields, Collection<String> reserved) {
    this.fields = fields;
    scope = Scope.ofMembers(reserved);
  }

  boolean isWide() {
    return fields.size() > MOST_IN_ONE_METHOD;
  }

  /** Whether so many fields may be null that a loop over the others beats a statement for each. */
  static boolean isSparse(List<FieldModel> fields) {
    long nullable = fields.stream().filter(field -> field.type() instanceof NullableType).count();
    return nullable > Math.max(MOST_IN_ONE_METHOD, fields.size() - nullable);
  }

  /** The statements for each field, or for a wide struct the calls of methods that hold them. */
  CodeBlock statements(
      String stem, List<ParameterSpec> parameters, IntFunction<CodeBlock> statement) {
    Function<IntStream, CodeBlock> body =
        indexes -> indexes.mapToObj(statement).collect(CodeBlock.joining(""));
    if (!isWide()) {
      return body.apply(IntStream.range(0, fields.size()));
    }
    CodeBlock.Builder code = CodeBlock.builder();
    calls(stem, TypeName.VOID, parameters, body).forEach(code::addStatement);
    return code.build();
  }

  /** Makes a method for each slice of the fields' indexes, and returns the calls of them. */
  List<CodeBlock> calls(
      String stem,
      TypeName result,
      List<ParameterSpec> parameters,
      Function<IntStream, CodeBlock> body) {
    String arguments =
        parameters.stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
    List<CodeBlock> calls = new ArrayList<>();
    for (int from = 0; from < fields.size(); from += SIZE) {
      CodeBlock code = body.apply(IntStream.range(from, Math.min(from + SIZE, fields.size())));
      if (!code.isEmpty()) {
        String name = scope.claim(stem + "From" + from);
        methods.add(
            MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PRIVATE)
                .returns(result)
                .addParameters(parameters)
                .addCode(code)
                .build());
        calls.add(CodeBlock.of("$L($L)", name, arguments));
      }
    }
    return calls;
  }

  /** The methods that have been made so far. */
  List<MethodSpec> methods() {
    return List.copyOf(methods);
  }

  static ParameterSpec parameter(TypeName type, String name) {
    return ParameterSpec.builder(type, name).build();
  }
}
