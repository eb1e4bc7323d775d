package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds how generated code or Kryo can create a class that an annotation names. */
final class Constructors {
  private Constructors() {}

  /** None for a class that cannot be created on its own. */
  static List<ExecutableElement> of(TypeElement type) {
    return Mirrors.isInner(type) || Mirrors.isAbstract(type)
        ? List.of()
        : ElementFilter.constructorsIn(type.getEnclosedElements());
  }

  static Optional<ExecutableElement> withoutArguments(TypeElement type, Compilation compilation) {
    return of(type).stream()
        .filter(
            constructor ->
                constructor.getParameters().isEmpty()
                    && !compilation.throwsChecked(constructor)
                    && !constructor.getModifiers().contains(Modifier.PRIVATE))
        .findFirst();
  }
}
