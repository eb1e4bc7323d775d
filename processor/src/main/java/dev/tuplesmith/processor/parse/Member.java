package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;

/**
 * An accessor, a record component or a class's field that is to become a field.
 *
 * @param declarations where its annotations may sit, the most specific first
 * @param isDefaulted whether it is a default method marked {@code Default}
 * @param accessor its name in Java
 * @param path how an error names it
 * @param site where an error is shown
 */
record Member(
    List<Element> declarations,
    JavaType type,
    boolean isDefaulted,
    String accessor,
    String path,
    Element site) {

  Member(List<Element> declarations, JavaType type, boolean isDefaulted) {
    this(
        declarations,
        type,
        isDefaulted,
        Mirrors.simpleName(declarations.get(0)),
        Mirrors.describe(declarations.get(0)),
        declarations.get(0));
  }

  Element element() {
    return declarations.get(0);
  }

  Optional<AnnotationMirror> annotation(String name) {
    return declarations.stream()
        .flatMap(each -> Mirrors.annotation(each, name).stream())
        .findFirst();
  }

  @Override
  public String toString() {
    return path;
  }
}
