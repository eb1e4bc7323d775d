package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.json.JsonForm;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

@NullUnmarked
@SuppressWarnings("UnusedVariable") // Fields are there to be sent.
class MultilangClassesTest {
  static class Parent {
    private final URI link = URI.create("urn:a");
    private final Map<String, String[]> headers = new HashMap<>(Map.of("k", new String[] {"v"}));
    private Object extra;
  }

  @StreamSchema
  static final class Child extends Parent {
    private final OptionalInt size = OptionalInt.empty();
  }

  @StreamSchema
  record Message(Parent parent) {}

  private static Map<String, Object> json(Parent parent) {
    return JsonForm.object(MultilangClassesTest_MessageTuple.SCHEMA.codec(), new Message(parent));
  }

  @Test
  void aClassIsAnObjectOfItsFieldsAndAnOpenValueIsWhatItHolds() {
    Parent child = new Child();
    child.extra = Map.of("bytes", new byte[] {1});

    assertThat(json(child))
        .hasToString("{parent={link=urn:a, headers={k=[v]}, extra={bytes=AQ==}, size=null}}");
  }

  @Test
  void aCycleIsRefused() {
    Parent child = new Child();
    child.extra = List.of(child);

    assertThatThrownBy(() -> json(child)).hasMessageContaining("cyclic");
  }
}
