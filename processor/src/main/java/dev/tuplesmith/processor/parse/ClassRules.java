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
import java.util.function.Function;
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

  /** Whether a record has a component that generated code cannot name, and the runtime reaches. */
  static boolean holdsPrivateType(TypeElement type) {
    return type.getRecordComponents().stream()
        .flatMap(each -> JavaType.of(each.asType(), new NullMarks(), Map.of()).flatten())
        .anyMatch(each -> each.declared() != null && Mirrors.isPrivate(each.element()));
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

  /** Why the class cannot be a case of an open type, as words that follow "since". */
  static Optional<String> flawOfSubtype(TypeElement type, Compilation compilation) {
    if (type.getKind() == ElementKind.ENUM) {
      return Optional.empty();
    } else if (Mirrors.isAbstract(type) && ValueClasses.implementationOf(type).isEmpty()) {
      return Optional.of("it is abstract");
    }
    return Jdk.owns(type)
        ? Optional.of("it belongs to the JDK")
        : flawOf(JavaType.of(type, List.of()), compilation);
  }

  /** Why the class's fields are not the whole truth, as words that follow "since". */
  static Optional<String> flawOf(JavaType declared, Compilation compilation) {
    TypeElement type = implementationOf(declared, compilation).orElse(declared).element();
    return whyKryoWrites(declared, compilation).or(() -> obstacleIn(type));
  }

  /**
   * Why the class has no encoding of ours at all. Its other hooks are found at run time, so that
   * frames which hold it by its fields can still be read.
   */
  static Optional<String> whyKryoWrites(JavaType declared, Compilation compilation) {
    TypeElement type = implementationOf(declared, compilation).orElse(declared).element();
    for (String contract :
        List.of("com.esotericsoftware.kryo.KryoSerializable", "java.io.Externalizable")) {
      if (compilation.isSubtype(type.asType(), contract)) {
        return Optional.of("it writes itself, as " + contract.replaceFirst(".*\\.", "") + " asks");
      }
    }
    if (Mirrors.annotation(type, "com.esotericsoftware.kryo.DefaultSerializer").isPresent()) {
      return Optional.of("it names a @DefaultSerializer");
    }
    return inLineage(type, ClassRules::hiddenStateOf);
  }

  /** What Kryo's own serializer would not carry either. */
  private static Optional<String> obstacleIn(TypeElement type) {
    if (new Kotlin(type).isPlainObject()) {
      return Optional.of("it is a Kotlin object, and only a data object equals its copy");
    }
    return inLineage(
            type,
            each ->
                Mirrors.isInner(each)
                    ? Optional.of("is an inner class, which holds the object around it")
                    : Lombok.changeToFields(each)
                        .map(marked -> "has " + marked + ", for which Lombok changes its fields"))
        .or(() -> ValueClasses.flawOf(type));
  }

  private static Optional<String> inLineage(
      TypeElement type, Function<TypeElement, Optional<String>> flawOf) {
    for (TypeElement each : Mirrors.lineageOf(type)) {
      String subject = each.equals(type) ? "it " : "its superclass " + each.getSimpleName() + " ";
      Optional<String> flaw = flawOf.apply(each).map(subject::concat);
      if (flaw.isPresent()) {
        return flaw;
      }
    }
    return Optional.empty();
  }

  private static Optional<String> hiddenStateOf(TypeElement type) {
    if (Jdk.owns(type)) {
      return Optional.of("belongs to the JDK, and has fields").filter(flaw -> Jdk.holdsState(type));
    }
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> method.getSimpleName().contentEquals("writeObject"))
        .filter(method -> method.getParameters().size() == 1)
        .map(method -> method.getParameters().get(0).asType())
        .filter(taken -> JavaType.of(taken, new NullMarks(), Map.of()).is(ObjectOutputStream.class))
        .map(taken -> "has a writeObject method")
        .findFirst();
  }
}
