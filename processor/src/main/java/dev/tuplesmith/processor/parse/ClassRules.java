package dev.tuplesmith.processor.parse;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.libraries.Jdk;
import dev.tuplesmith.processor.internal.libraries.Kotlin;
import dev.tuplesmith.processor.internal.libraries.Lombok;
import dev.tuplesmith.processor.internal.libraries.ValueClasses;
import dev.tuplesmith.processor.internal.mirrors.JavaType;
import dev.tuplesmith.processor.internal.mirrors.Mirrors;
import dev.tuplesmith.processor.internal.mirrors.NullMarks;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Decides whether a class can be taken apart by its fields. */
final class ClassRules {
  private ClassRules() {}

  static boolean isFinal(TypeElement type) {
    return type.getModifiers().contains(Modifier.FINAL)
        || type.getKind() == ElementKind.RECORD
        || Lombok.makesFinal(type);
  }

  /** Whether the runtime runs a constructor before it sets the fields. */
  static boolean isConstructed(TypeElement type) {
    return type.getKind() != ElementKind.RECORD
        && (Lombok.addsConstructorWithoutParameters(type)
            || Constructors.of(type).stream().anyMatch(each -> each.getParameters().isEmpty()));
  }

  /** The class that AutoValue or Immutables has generated for the type, if it is there. */
  static Optional<JavaType> implementationOf(JavaType type, Compilation compilation) {
    return ValueClasses.implementationOf(type.element())
        .map(name -> compilation.find(compilation.moduleOf(type.element()), name.canonicalName()))
        .map(generated -> JavaType.of(generated, type.parts()));
  }

  /** Reports a class that one of the two has yet to generate, so that the schema waits for it. */
  static boolean awaitsImplementation(Nested struct, Compilation compilation, Findings findings) {
    Optional<ClassName> missing =
        ValueClasses.implementationOf(struct.type().element())
            .filter(name -> implementationOf(struct.type(), compilation).isEmpty());
    missing.ifPresent(
        name ->
            findings.add(struct.site(), Problem.MISSING_TYPE, struct.path(), "the class " + name));
    return missing.isPresent();
  }

  /** Why the class's fields are not the whole truth, as words that follow "since". */
  static Optional<String> flawOf(JavaType declared, Compilation compilation) {
    TypeElement type = implementationOf(declared, compilation).orElse(declared).element();
    if (Mirrors.isInner(type)) {
      return Optional.of("it is an inner class, which holds the object around it");
    }
    if (new Kotlin(type).isPlainObject()) {
      return Optional.of("it is a Kotlin object, and only a data object equals its copy");
    }
    for (String contract :
        List.of("com.esotericsoftware.kryo.KryoSerializable", "java.io.Externalizable")) {
      if (compilation.isSubtype(type.asType(), contract)) {
        return Optional.of("it writes itself, as " + contract.replaceFirst(".*\\.", "") + " asks");
      }
    }
    if (Mirrors.annotation(type, "com.esotericsoftware.kryo.DefaultSerializer").isPresent()) {
      return Optional.of("it names a @DefaultSerializer");
    }
    return Mirrors.lineageOf(type).stream()
        .flatMap(
            each ->
                ownFlawOf(each)
                    .map(
                        flaw ->
                            (each.equals(type)
                                    ? "it "
                                    : "its superclass " + each.getSimpleName() + " ")
                                + flaw)
                    .stream())
        .findFirst()
        .or(() -> ValueClasses.flawOf(type));
  }

  private static Optional<String> ownFlawOf(TypeElement type) {
    if (Jdk.owns(type)) {
      return Jdk.holdsState(type)
          ? Optional.of("belongs to the JDK, and has fields")
          : Optional.empty();
    }
    if (Mirrors.isInner(type)) {
      return Optional.of("is an inner class");
    }
    boolean writesItself =
        ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .filter(method -> method.getSimpleName().contentEquals("writeObject"))
            .anyMatch(
                method ->
                    method.getParameters().size() == 1
                        && JavaType.of(
                                method.getParameters().get(0).asType(), new NullMarks(), Map.of())
                            .is(ObjectOutputStream.class));
    return writesItself
        ? Optional.of("has a writeObject method")
        : Lombok.changeToFields(type)
            .map(annotation -> "has " + annotation + ", for which Lombok changes its fields");
  }
}
