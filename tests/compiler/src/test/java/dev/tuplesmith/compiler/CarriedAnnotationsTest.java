package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a user's compiler and null checker see of a schema in its generated class. */
class CarriedAnnotationsTest {
  private static Class<?> generated(Toolchain toolchain, String outer) throws Exception {
    return new Project(toolchain)
        .type("p.Outer", outer)
        .compile()
        .clean()
        .load()
        .loadClass("p.Outer_EventTuple");
  }

  private static Class<?> member(Class<?> generated, String name) throws Exception {
    return generated.getClassLoader().loadClass(generated.getName() + "$" + name);
  }

  @ParameterizedTest
  @EnumSource
  void theClassIsAsMarkedAndAsDeprecatedAsItsSchema(Toolchain toolchain) throws Exception {
    Class<?> generated =
        generated(
            toolchain,
            """
            @org.jspecify.annotations.NullMarked class Outer {
              @Deprecated(forRemoval = true) @StreamSchema interface Event {}
            }
            """);

    assertThat(generated).hasAnnotation(NullMarked.class);
    assertThat(generated.getAnnotation(Deprecated.class).forRemoval()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aDeprecatedFieldHasDeprecatedSettersAndADeprecatedKey(Toolchain toolchain) throws Exception {
    Class<?> generated =
        generated(
            toolchain,
            "class Outer { @StreamSchema interface Event { @Deprecated int old(); int kept(); } }");

    assertThat(Stream.of("Builder", "OldStage", "KeptStage", "Keys"))
        .flatMap(
            name -> {
              Class<?> type = member(generated, name);
              return Stream.concat(
                      Stream.of(type.getDeclaredMethods()), Stream.of(type.getFields()))
                  .filter(each -> each.isAnnotationPresent(Deprecated.class) && !each.isSynthetic())
                  .map(each -> name + "." + each.getName())
                  .toList();
            })
        .containsExactly("Builder.old", "OldStage.old", "Keys.OLD");
  }

  @ParameterizedTest
  @EnumSource
  void aSetterIsNullableExactlyIfItTakesNull(Toolchain toolchain) throws Exception {
    Class<?> generated =
        generated(
            toolchain,
            """
            class Outer {
              @StreamSchema interface Event {
                String required();
                @Nullable String nullable();
                Optional<String[]> optional();
                @Default default String defaulted() { return ""; }
              }
            }
            """);

    assertThat(member(generated, "Builder").getDeclaredMethods())
        .filteredOn(
            method ->
                method.getParameterCount() == 1
                    && method.getAnnotatedParameterTypes()[0].isAnnotationPresent(Nullable.class))
        .extracting(
            method -> method.getName() + " " + method.getParameterTypes()[0].getSimpleName())
        .containsExactlyInAnyOrder("nullable String", "optional String[]");
  }
}
