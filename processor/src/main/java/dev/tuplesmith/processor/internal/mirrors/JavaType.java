package dev.tuplesmith.processor.internal.mirrors;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * A type with its variables filled in and its nullness known at every depth. Compilers' own
 * substitution drops annotations, each in its own way.
 *
 * @param parts the type arguments, an array's element, or a wildcard's upper bound
 */
public record JavaType(
    Form form,
    TypeName name,
    @Nullable TypeElement declared,
    List<JavaType> parts,
    boolean nullable) {

  public enum Form {
    PRIMITIVE,
    DECLARED,
    ARRAY,
    /** {@code ? extends X}. */
    BOUNDED,
    /** Any other wildcard. */
    UNKNOWN,
    /** A variable that has no argument, as in a raw type. */
    VARIABLE,
    MISSING
  }

  public static JavaType of(TypeElement element, List<JavaType> arguments) {
    return of(element, arguments, null);
  }

  /** Only an inner class of a generic class needs its outer type. */
  private static JavaType of(
      TypeElement element, List<JavaType> arguments, @Nullable TypeName outer) {
    ClassName raw = ClassName.get(element);
    List<TypeName> names = arguments.stream().map(JavaType::name).toList();
    TypeName name =
        outer instanceof ParameterizedTypeName generic
            ? generic.nestedClass(raw.simpleName(), names)
            : names.isEmpty()
                ? raw
                : ParameterizedTypeName.get(raw, names.toArray(TypeName[]::new));
    return new JavaType(Form.DECLARED, name, element, arguments, false);
  }

  public static JavaType of(TypeMirror type, NullMarks marks, Map<String, JavaType> variables) {
    return of(type, "", marks, variables);
  }

  private static JavaType of(
      TypeMirror type, String path, NullMarks marks, Map<String, JavaType> variables) {
    JavaType plain = unmarked(type, path, marks, variables);
    // People write @Nullable byte[] for a nullable array, though it marks the element.
    boolean ofPrimitives = plain.form == Form.ARRAY && plain.part(0).form == Form.PRIMITIVE;
    String marked = ofPrimitives && marks.has(path + "[") ? path + "[" : path;
    if (plain.form == Form.PRIMITIVE && (!path.isEmpty() || !marks.has(marked))) {
      return plain;
    }
    if (!marks.has(marked)) {
      boolean isNonNull = marks.isNonNull(path) || (ofPrimitives && marks.isNonNull(path + "["));
      boolean isAssumed = marks.isNullableByDefault() && plain.form != Form.BOUNDED;
      return plain.withNullable(!isNonNull && (isAssumed || plain.nullable));
    }
    boolean isWildcard = plain.name instanceof WildcardTypeName;
    TypeName name = isWildcard ? plain.name : marks.annotate(plain.name, marked);
    return new JavaType(plain.form, name, plain.declared, plain.parts, true);
  }

  private static JavaType unmarked(
      TypeMirror type, String path, NullMarks marks, Map<String, JavaType> variables) {
    switch (type.getKind()) {
      case DECLARED -> {
        DeclaredType declared = (DeclaredType) type;
        List<JavaType> arguments = new ArrayList<>();
        for (TypeMirror argument : declared.getTypeArguments()) {
          arguments.add(of(argument, path + arguments.size() + ";", marks, variables));
        }
        TypeElement element = (TypeElement) declared.asElement();
        TypeName outer =
            Mirrors.isInner(element)
                ? of(declared.getEnclosingType(), new NullMarks(), variables).name
                : null;
        return of(element, List.copyOf(arguments), outer);
      }
      case ARRAY -> {
        JavaType element = of(((ArrayType) type).getComponentType(), path + "[", marks, variables);
        return holding(Form.ARRAY, ArrayTypeName.of(element.name), element);
      }
      case WILDCARD -> {
        WildcardType wildcard = (WildcardType) type;
        if (wildcard.getExtendsBound() != null) {
          JavaType bound = of(wildcard.getExtendsBound(), path + "*", marks, variables);
          return holding(Form.BOUNDED, WildcardTypeName.subtypeOf(bound.name), bound);
        }
        if (wildcard.getSuperBound() != null) {
          JavaType bound = of(wildcard.getSuperBound(), path + "*", marks, variables);
          return holding(Form.UNKNOWN, WildcardTypeName.supertypeOf(bound.name), bound);
        }
        return holding(Form.UNKNOWN, WildcardTypeName.subtypeOf(Object.class));
      }
      case TYPEVAR -> {
        String variable = ((TypeVariable) type).asElement().getSimpleName().toString();
        return variables.getOrDefault(
            variable, holding(Form.VARIABLE, TypeVariableName.get(variable)));
      }
      default -> {
        return type.getKind().isPrimitive()
            ? holding(Form.PRIMITIVE, TypeName.get(type).withoutAnnotations())
            : holding(Form.MISSING, TypeVariableName.get(missingName(type)));
      }
    }
  }

  private static String missingName(TypeMirror type) {
    return type.toString().replaceAll("@\\S+ ", "");
  }

  private static JavaType holding(Form form, TypeName name, JavaType... parts) {
    return new JavaType(form, name, null, List.of(parts), false);
  }

  /** The name without an annotation at any depth. */
  public TypeName plainName() {
    return switch (form) {
      case ARRAY -> ArrayTypeName.of(part(0).plainName());
      case BOUNDED -> WildcardTypeName.subtypeOf(part(0).plainName());
      case DECLARED ->
          parts.isEmpty() || Mirrors.isInner(element())
              ? name.withoutAnnotations()
              : ParameterizedTypeName.get(
                  ClassName.get(element()),
                  parts.stream().map(JavaType::plainName).toArray(TypeName[]::new));
      default -> name.withoutAnnotations();
    };
  }

  public JavaType part(int index) {
    return parts.get(index);
  }

  /** The class of a type whose form is {@code DECLARED}. */
  public TypeElement element() {
    return Objects.requireNonNull(declared);
  }

  public boolean is(Class<?> type) {
    return declared != null && declared.getQualifiedName().contentEquals(type.getName());
  }

  public boolean isRaw() {
    return declared != null && parts.size() != declared.getTypeParameters().size();
  }

  /** A wildcard's bound, or else the type itself. */
  public JavaType upperBound() {
    return form == Form.BOUNDED ? part(0).withNullable(nullable || part(0).nullable) : this;
  }

  public JavaType withNullable(boolean value) {
    return new JavaType(form, name, declared, parts, value);
  }

  /** The arguments by the names of their variables; none for a raw type. */
  public Map<String, JavaType> variables() {
    Map<String, JavaType> variables = new HashMap<>();
    for (int i = 0; i < parts.size(); i++) {
      variables.put(element().getTypeParameters().get(i).getSimpleName().toString(), part(i));
    }
    return variables;
  }

  /** This type and all that are written inside it. */
  public Stream<JavaType> flatten() {
    return Stream.concat(Stream.of(this), parts.stream().flatMap(JavaType::flatten));
  }

  public int depth() {
    return 1 + parts.stream().mapToInt(JavaType::depth).max().orElse(0);
  }

  /** The same for two types only if they are one Java type with the same nullness inside. */
  public String key() {
    String head = declared != null ? Mirrors.qualifiedName(declared) : form + "";
    return parts.isEmpty()
        ? (declared != null ? head : name.withoutAnnotations().toString())
        : parts.stream()
            .map(part -> part.key() + (part.nullable ? "?" : ""))
            .collect(Collectors.joining(",", head + "<", ">"));
  }

  /** The type as an error shows it, without packages and annotations. */
  @Override
  public String toString() {
    return plainName().toString().replaceAll("\\b(?:[a-z_]\\w*\\.)+", "");
  }
}
