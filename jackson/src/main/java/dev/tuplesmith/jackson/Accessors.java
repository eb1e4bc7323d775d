package dev.tuplesmith.jackson;

import com.fasterxml.jackson.annotation.JacksonAnnotation;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.AnnotationMap;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the accessor, or the Java field, that holds a field's annotations. */
final class Accessors {
  private Accessors() {}

  /** One for each field; null where it is unknown. Mix-ins and parents have been merged in. */
  static List<@Nullable AnnotatedMember> of(StructCodec<?> struct, AnnotatedClass annotated) {
    List<AnnotatedMember> candidates = new ArrayList<>();
    for (AnnotatedMethod method : annotated.memberMethods()) {
      if (method.getParameterCount() == 0) {
        candidates.add(method);
      }
    }
    boolean hasFields = !struct.javaType().isInterface() && !struct.javaType().isRecord();
    List<@Nullable AnnotatedMember> found = new ArrayList<>();
    for (Field field : struct.fields()) {
      AnnotatedMember accessor = accessorOf(field, candidates);
      found.add(hasFields ? withJavaField(accessor, field, annotated) : accessor);
    }
    if (!hasFields && found.contains(null)) {
      requireNoneLost(struct, candidates.stream().filter(each -> !found.contains(each)));
    }
    return found;
  }

  /** Code from the processor of 0.1.0 does not name accessors, so the field's name must do. */
  private static @Nullable AnnotatedMember accessorOf(Field field, List<AnnotatedMember> all) {
    String loose = letters(field.javaName());
    return Stream.<Predicate<String>>of(
            field.javaName()::equals,
            name -> letters(name).equals(loose),
            name -> letters(name.replaceFirst("^(get|is)", "")).equals(loose))
        .flatMap(matches -> all.stream().filter(each -> matches.test(each.getName())))
        .findFirst()
        .orElse(null);
  }

  private static String letters(String name) {
    return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
  }

  private static @Nullable AnnotatedMember withJavaField(
      @Nullable AnnotatedMember getter, Field field, AnnotatedClass annotated) {
    for (AnnotatedField each : annotated.fields()) {
      if (each.getName().equals(field.javaName())) {
        return getter == null
            ? each
            : each.withAnnotations(
                AnnotationMap.merge(each.getAllAnnotations(), getter.getAllAnnotations()));
      }
    }
    return getter;
  }

  private static void requireNoneLost(StructCodec<?> struct, Stream<AnnotatedMember> unmatched) {
    if (unmatched.anyMatch(Accessors::speaksToJackson)) {
      throw Errors.definition(
          "Compile %s again, so that Jackson's annotations can be matched with its renamed fields"
              .formatted(struct));
    }
  }

  private static boolean speaksToJackson(AnnotatedMember member) {
    return Stream.of(member.getAnnotated().getAnnotations())
        .anyMatch(each -> each.annotationType().isAnnotationPresent(JacksonAnnotation.class));
  }
}
