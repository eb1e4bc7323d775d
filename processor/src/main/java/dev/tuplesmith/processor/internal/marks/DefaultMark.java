package dev.tuplesmith.processor.internal.marks;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tuplesmith.processor.internal.compilers.AnnotationValues;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.model.Fallback;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Reads the {@code Default} of a record's component or a class's field. */
public final class DefaultMark {
  /** Its message is words that follow "since". */
  public static final class Unusable extends Exception {
    private static final long serialVersionUID = 1;

    Unusable(String why) {
      super(why);
    }
  }

  private static final Map<Class<?>, Class<?>> EMPTY_BY =
      Map.of(
          List.class, List.class,
          Collection.class, List.class,
          Set.class, Set.class,
          Map.class, Map.class);

  private final AnnotationMirror mark;
  private final Element field;
  private final JavaType type;

  /** Takes the field's type with the arguments of its owner filled in. */
  public DefaultMark(AnnotationMirror mark, Element field, JavaType type) {
    this.mark = mark;
    this.field = field;
    this.type = type;
  }

  /** Whether the mark says what the default is. */
  public static boolean hasArgument(AnnotationMirror mark) {
    return !mark.getElementValues().isEmpty();
  }

  /**
   * The default.
   *
   * @param struct the record or class whose field it is, perhaps by inheritance
   * @param isConstructed whether a reader runs its constructor without parameters
   */
  public Fallback read(TypeElement struct, boolean isConstructed, Types types) throws Unusable {
    if (mark.getElementValues().size() > 1) {
      throw new Unusable("has both a value and a method");
    } else if (AnnotationValues.value(mark, "value").isPresent()) {
      return new Fallback.Constant(literal(AnnotationValues.text(mark, "value")));
    } else if (hasArgument(mark)) {
      return method(AnnotationValues.text(mark, "method"), struct, types);
    } else if (isConstructed) {
      return new Fallback.Constructor();
    } else if (struct.getKind() == ElementKind.CLASS && !Mirrors.isAbstract(struct)) {
      throw new Unusable(
          "names no value, and its class has no constructor without parameters to run its initializer");
    }
    return new Fallback.Constant(nothing());
  }

  private Fallback method(String name, TypeElement struct, Types types) throws Unusable {
    ExecutableElement method =
        Mirrors.lineageOf(struct).stream()
            .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
            .filter(each -> each.getSimpleName().contentEquals(name))
            .filter(each -> each.getParameters().isEmpty())
            .reduce((inherited, own) -> own)
            .filter(each -> each.getModifiers().contains(Modifier.STATIC))
            .filter(each -> !each.getModifiers().contains(Modifier.PRIVATE))
            .orElseThrow(
                () ->
                    new Unusable(
                        "names %s(), which is no static method of %s, or is private"
                            .formatted(name, struct.getSimpleName())));
    TypeMirror result = method.getReturnType();
    if (!types.isAssignable(result, field.asType())) {
      throw new Unusable("is a %s, and %s() returns %s".formatted(type, name, result));
    }
    return new Fallback.Method(name);
  }

  private CodeBlock nothing() throws Unusable {
    if (type.is(Optional.class)) {
      return CodeBlock.of("$T.empty()", Optional.class);
    }
    for (Map.Entry<Class<?>, Class<?>> container : EMPTY_BY.entrySet()) {
      if (type.is(container.getKey())) {
        return CodeBlock.of("$T.of()", container.getValue());
      }
    }
    return switch (scalar()) {
      case "String" -> literal("");
      case "Boolean" -> literal("false");
      case "Byte", "Short", "Integer", "Long", "Float", "Double" -> literal("0");
      default -> throw new Unusable("names no value, and a " + type + " has no zero");
    };
  }

  /** The text is parsed and spelled anew, so that none of it becomes source. */
  private CodeBlock literal(String text) throws Unusable {
    try {
      return switch (scalar()) {
        case "String" -> CodeBlock.of("$S", text);
        case "Boolean" ->
            CodeBlock.of("$L", Boolean.valueOf(oneOf(List.of("true", "false"), text)));
        case "Byte" -> CodeBlock.of("(byte) $L", Byte.parseByte(text));
        case "Short" -> CodeBlock.of("(short) $L", Short.parseShort(text));
        case "Integer" -> CodeBlock.of("$L", Integer.parseInt(text));
        case "Long" -> CodeBlock.of("$LL", Long.parseLong(text));
        case "Float" -> CodeBlock.of("$LF", finite(Float.valueOf(text)));
        case "Double" -> CodeBlock.of("$LD", finite(Double.valueOf(text)));
        case "Character" -> CodeBlock.of("(char) $L", (int) onlyCharacterOf(text));
        default -> CodeBlock.of("$S", oneOf(constants(), text));
      };
    } catch (IllegalArgumentException misspelt) {
      throw new Unusable("has the type %s, which has no value '%s'".formatted(type, text));
    }
  }

  /** The simple name of the type's box, if it is of {@code java.lang}. */
  private String scalar() {
    return type.plainName().box() instanceof ClassName name
            && name.packageName().equals("java.lang")
        ? name.simpleName()
        : "";
  }

  private List<String> constants() throws Unusable {
    TypeElement declared = type.declared();
    if (declared == null || declared.getKind() != ElementKind.ENUM) {
      throw new Unusable("is a " + type + ", whose default only a method can give");
    }
    return declared.getEnclosedElements().stream()
        .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
        .map(Mirrors::simpleName)
        .toList();
  }

  private static String oneOf(List<String> allowed, String text) {
    require(allowed.contains(text));
    return text;
  }

  private static Number finite(Number number) {
    require(Double.isFinite(number.doubleValue()));
    return number;
  }

  private static char onlyCharacterOf(String text) {
    require(text.length() == 1);
    return text.charAt(0);
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException();
    }
  }
}
