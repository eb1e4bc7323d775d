package dev.tuplesmith.processor.internal.mirrors;

import dev.tuplesmith.processor.internal.mirrors.JavaType.Form;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The user's classes and members that generated code will name. */
public final class Mentions {
  /** Each class, with the first element that leads to it. */
  public final Map<TypeElement, Element> types = new LinkedHashMap<>();

  /** The classes inside a plain class. Generated code looks up those that it cannot name. */
  public final Map<TypeElement, Element> wanted = new LinkedHashMap<>();

  public final List<Element> members = new ArrayList<>();
  public boolean hasRawType;

  public void add(JavaType type, Element site) {
    type.flatten()
        .filter(each -> each.form() == Form.DECLARED)
        .forEach(
            each -> {
              types.putIfAbsent(each.element(), site);
              hasRawType |= each.isRaw();
            });
  }

  public void addAll(Mentions others) {
    others.types.forEach(types::putIfAbsent);
    others.wanted.forEach(wanted::putIfAbsent);
    members.addAll(others.members);
    hasRawType |= others.hasRawType;
  }
}
