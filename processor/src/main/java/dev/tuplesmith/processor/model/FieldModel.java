package dev.tuplesmith.processor.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field of a schema, or of a record or class inside it.
 *
 * @param name its name in Storm
 * @param accessor the name of its method, or of its field in a class
 * @param property the accessor's name without a bean prefix
 * @param accessorType what the accessor returns, with the user's {@code Nullable} annotations
 * @param flatType the same, but what is inside in place of an {@code Optional}
 * @param type what untyped code sees, which is nullable in place of an {@code Optional}
 * @param markers the {@code Nullable} annotations that sit on the declaration and not on its type
 * @param carried the annotations that its setters and its key repeat
 * @param fallback its default, unless it has none or an interface's method gives it
 */
public record FieldModel(
    String name,
    List<String> aliases,
    String accessor,
    String property,
    TypeName accessorType,
    TypeName flatType,
    FieldType type,
    Presence presence,
    List<ClassName> markers,
    String javadoc,
    List<AnnotationSpec> carried,
    boolean isSensitive,
    @Nullable Fallback fallback) {

  public FieldModel(
      String name,
      List<String> aliases,
      String accessor,
      String property,
      TypeName accessorType,
      TypeName flatType,
      FieldType type,
      Presence presence,
      List<ClassName> markers,
      String javadoc) {
    this(
        name,
        aliases,
        accessor,
        property,
        accessorType,
        flatType,
        type,
        presence,
        markers,
        javadoc,
        List.of(),
        false,
        null);
  }

  /** What a stream must hold for the field. */
  public enum Presence {
    REQUIRED,
    NULLABLE,
    OPTIONAL,
    DEFAULTED
  }
}
