package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import dev.tuplesmith.processor.model.FieldType.Container;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Tells the collections and maps that travel as their elements from other classes. */
final class CollectionRules {
  private static final Pattern GUAVA =
      Pattern.compile(
          "com\\.google\\.common\\.collect\\.Immutable(Collection|List|Set|SortedSet|Map|SortedMap|BiMap)");

  private CollectionRules() {}

  /** A class that keeps its elements in fields of its own is taken apart, as any other is. */
  static Optional<Container> containerOf(TypeElement type, Compilation compilation) {
    boolean isKnown =
        Jdk.owns(type)
            || isGuava(type)
            || (!Mirrors.isAbstract(type)
                && Mirrors.lineageOf(type).stream()
                    .anyMatch(each -> Jdk.owns(each) && !Mirrors.isAbstract(each)));
    if (!isKnown) {
      return Optional.empty();
    } else if (compilation.isSubtype(type.asType(), "java.util.Map")) {
      return Optional.of(Container.MAP);
    } else if (compilation.isSubtype(type.asType(), "java.util.Set")) {
      return Optional.of(Container.SET);
    }
    return compilation.isSubtype(type.asType(), "java.util.Collection")
        ? Optional.of(Container.LIST)
        : Optional.empty();
  }

  private static boolean isGuava(TypeElement type) {
    return GUAVA.matcher(Mirrors.qualifiedName(type)).matches();
  }

  /** A field that a subclass adds to a collection, and that its elements would not carry. */
  static Optional<VariableElement> extraFieldOf(TypeElement type) {
    return Mirrors.lineageOf(type).stream()
        .filter(each -> !isGuava(type) && !Jdk.owns(each))
        .flatMap(each -> Mirrors.stateOf(each).stream())
        .findFirst();
  }

  /** The element's type, or the key's and the value's. Those of a raw type are {@code Object}. */
  static List<JavaType> partsOf(
      JavaType type, Container container, boolean isInClass, StructContext context) {
    boolean isMap = container == Container.MAP;
    // Where the class has fixed its elements, no use of it can mark them.
    boolean isUnmarked =
        isInClass && type.parts().isEmpty() && !NullMarks.isNullMarked(type.element());
    return Hierarchy.of(type, context.compilation(), context.findings()).stream()
        .filter(each -> each.is(isMap ? Map.class : Collection.class) && !each.isRaw())
        .findFirst()
        .map(JavaType::parts)
        .orElse(Collections.nCopies(isMap ? 2 : 1, context.compilation().object()))
        .stream()
        .map(part -> isUnmarked ? part.withNullable(true) : part)
        .toList();
  }
}
