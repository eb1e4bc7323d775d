package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;

/**
 * An accessor or record component that is to become a field.
 *
 * @param declarations where its annotations may sit, the most specific first
 * @param isDefaulted whether it is a default method marked {@code Default}
 */
record Member(List<Element> declarations, JavaType type, boolean isDefaulted) {
  Element element() {
    return declarations.get(0);
  }

  String accessor() {
    return Mirrors.simpleName(element());
  }

  Optional<AnnotationMirror> annotation(String name) {
    return declarations.stream()
        .flatMap(each -> Mirrors.annotation(each, name).stream())
        .findFirst();
  }

  @Override
  public String toString() {
    return Mirrors.describe(element());
  }
}
