package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.processor.internal.kinds.TypeVisitor;
import dev.tuplesmith.processor.model.FieldType;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypeVisitorTest {
  @Test
  void eachKindHasAMethodThatEveryVisitorMustImplement() {
    Stream<Class<?>> treated =
        Stream.of(TypeVisitor.class.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .map(method -> method.getParameterTypes()[0]);

    assertThat(treated).containsExactlyInAnyOrder(FieldType.class.getPermittedSubclasses());
  }
}
