package dev.tuplesmith.processor.parse;

import dev.tuplesmith.processor.internal.compilers.RecordComponents;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/**
 * A type, one of its members or a package, by name: an element is valid for one round only.
 *
 * @param member empty for the type itself
 */
public record Site(String module, String type, String member) {
  private static final String PACKAGE = "package";

  public static Site of(Element element, Compilation compilation) {
    if (element instanceof PackageElement named) {
      return new Site(compilation.moduleOf(named), named.getQualifiedName().toString(), PACKAGE);
    }
    boolean isType = element instanceof TypeElement;
    TypeElement type = (TypeElement) (isType ? element : Mirrors.owner(element));
    return new Site(
        compilation.moduleOf(type), Mirrors.qualifiedName(type), isType ? "" : keyOf(element));
  }

  /** A record's component, field and accessor share a key. */
  private static String keyOf(Element member) {
    if (member instanceof ExecutableElement method) {
      return method.getSimpleName() + "/" + method.getParameters().size();
    }
    boolean isComponent =
        Mirrors.owner(member).getKind() == ElementKind.RECORD && !(member instanceof TypeElement);
    return member.getSimpleName() + (isComponent ? "/0" : " " + member.getKind());
  }

  /** The type, or the member's, in the current round. */
  public TypeElement findType(Compilation compilation) {
    return Objects.requireNonNull(compilation.find(module, type));
  }

  /** The element in the current round. */
  public Element find(Compilation compilation) {
    if (member.equals(PACKAGE)) {
      return compilation.findPackage(module, type);
    }
    TypeElement owner = findType(compilation);
    return owner.getEnclosedElements().stream()
        .<Element>map(each -> each)
        .filter(each -> keyOf(each).equals(member))
        .min(RecordComponents.WITH_LINE_FIRST)
        .orElse(owner);
  }
}
