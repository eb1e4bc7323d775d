package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrontsTest {
  @Test
  void noSignatureThatUsersSeeShowsAnInternalType() {
    List<String> signatures = new ArrayList<>();
    for (JavaClass each :
        new ClassFileImporter()
            .importUrl(TypedBolt.class.getProtectionDomain().getCodeSource().getLocation())) {
      if (each.getPackageName().matches("dev\\.tuplesmith\\.(topology|stateful|context)")
          && isSeen(each.reflect().getModifiers())) {
        for (Class<?> type = each.reflect(); type != null; type = type.getSuperclass()) {
          signatures.addAll(signaturesOf(type));
        }
      }
    }
    assertThat(signatures).hasSizeGreaterThan(100).noneMatch(it -> it.contains(".internal."));
  }

  private static List<String> signaturesOf(Class<?> type) {
    return Stream.of(
            Stream.of(type.toGenericString()),
            Stream.of(type.getGenericInterfaces()).map(Object::toString),
            Stream.of(type.getDeclaredFields())
                .filter(it -> isSeen(it.getModifiers()))
                .map(Field::toGenericString),
            Stream.concat(
                    Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                .filter(it -> isSeen(it.getModifiers()))
                .map(Executable::toGenericString))
        .flatMap(some -> some)
        .toList();
  }

  private static boolean isSeen(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}
