package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.parse.JavaType.Form;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The user's classes and members that generated code will name. */
final class Mentions {
  /** Each class, with the first element that leads to it. */
  final Map<TypeElement, Element> types = new LinkedHashMap<>();

  final List<Element> members = new ArrayList<>();
  boolean hasRawType;

  void add(JavaType type, Element site) {
    type.flatten()
        .filter(each -> each.form() == Form.DECLARED)
        .forEach(
            each -> {
              types.putIfAbsent(each.element(), site);
              hasRawType |= each.isRaw();
            });
  }

  void addAll(Mentions others) {
    others.types.forEach(types::putIfAbsent);
    members.addAll(others.members);
    hasRawType |= others.hasRawType;
  }
}
