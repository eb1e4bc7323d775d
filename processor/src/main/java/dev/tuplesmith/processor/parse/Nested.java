package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/**
 * A struct that is yet to be parsed.
 *
 * @param adapters those of the schema whose generated class holds its codec
 * @param isClass whether the runtime takes it apart, as it does a record inside a class
 * @param path how an error names the way to it
 * @param site the last element on that way whose source is at hand
 */
record Nested(JavaType type, Adapters adapters, boolean isClass, String path, Element site) {

  static Nested schema(JavaType type, Adapters adapters, Element site) {
    boolean isClass =
        type.element().getKind() == ElementKind.CLASS
            || ClassRules.holdsPrivateType(type.element());
    return new Nested(type, adapters, isClass, type.toString(), site);
  }

  boolean isSchema() {
    return Mirrors.isSchema(type.element());
  }

  /** One Java type has as many encodings as there are ways to treat it. */
  String key() {
    return isSchema() ? type.key() : type.key() + (isClass ? " class " : " ") + adapters.key();
  }
}
