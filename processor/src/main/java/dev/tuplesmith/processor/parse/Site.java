package dev.tuplesmith.processor.parse;

import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * A type or one of its members, by name: an element is valid for one round only.
 *
 * @param member empty for the type itself
 */
public record Site(String module, String type, String member) {
  public static Site of(Element element, Compilation compilation) {
    boolean isType = element instanceof TypeElement;
    TypeElement type = (TypeElement) (isType ? element : Mirrors.owner(element));
    return new Site(
        compilation.moduleOf(type), Mirrors.qualifiedName(type), isType ? "" : keyOf(element));
  }

  private static String keyOf(Element member) {
    int parameters = member instanceof ExecutableElement method ? method.getParameters().size() : 0;
    return member.getKind() + " " + member.getSimpleName() + " " + parameters;
  }

  /** The type, or the member's, in the current round. */
  public TypeElement findType(Compilation compilation) {
    return Objects.requireNonNull(compilation.find(module, type));
  }

  /** The element in the current round. */
  public Element find(Compilation compilation) {
    TypeElement owner = findType(compilation);
    return owner.getEnclosedElements().stream()
        .<Element>map(each -> each)
        .filter(each -> keyOf(each).equals(member))
        .findFirst()
        .orElse(owner);
  }
}
