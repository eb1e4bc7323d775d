package dev.tuplesmith.processor.generate;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes what stands in for the class of a schema that has errors. Without it, javac puts an error
 * for each import of that class before ours. It is never compiled, since javac then stops.
 */
public final class PlaceholderWriter {
  private static final Modifier[] STATIC = {Modifier.PUBLIC, Modifier.STATIC};

  private PlaceholderWriter() {}

  public static String source(ClassName generated) {
    TypeSpec.Builder type = TypeSpec.classBuilder(generated).addModifiers(Modifier.PUBLIC);
    for (String constant : List.of("FIELDS", "SCHEMA")) {
      type.addField(int.class, constant, STATIC);
    }
    for (String method : List.of("of", "builder", "values", "from", "toTuple")) {
      type.addMethod(MethodSpec.methodBuilder(method).addModifiers(STATIC).build());
    }
    for (String member : List.of("Builder", "Keys", "Serializer")) {
      type.addType(TypeSpec.classBuilder(member).addModifiers(STATIC).build());
    }
    return SourceText.ascii(
        JavaFile.builder(generated.packageName(), type.build())
            .addFileComment("Tuplesmith generates this class once its schema has no errors.")
            .build()
            .toString());
  }
}
