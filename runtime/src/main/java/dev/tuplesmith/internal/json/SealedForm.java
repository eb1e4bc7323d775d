package dev.tuplesmith.internal.json;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.builtin.SealedCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object with one member, whose name is that of the case. */
record SealedForm(SealedCodec codec, JsonForm forms) implements Form {
  @Override
  public Object write(@Nullable Object value) {
    Codec<?> actual = codec.caseOf(value);
    String name = codec.names().get(codec.parts().indexOf(actual));
    try {
      return Collections.singletonMap(name, forms.of(actual).write(value));
    } catch (RuntimeException e) {
      throw JsonMisfit.from(e).within(name);
    }
  }

  @Override
  public @Nullable Object read(@Nullable Object json, JsonSource source) {
    if (!(json instanceof Map<?, ?> object) || object.size() != 1) {
      throw JsonMisfit.expected("an object with just one of the names " + names(), json);
    }
    String name = String.valueOf(object.keySet().iterator().next());
    int index = codec.names().indexOf(name);
    if (index < 0) {
      throw JsonMisfit.expected("one of the cases " + names(), name);
    }
    try {
      return forms.of(codec.parts().get(index)).read(object.get(name), source);
    } catch (RuntimeException e) {
      throw JsonMisfit.from(e).within(name);
    }
  }

  private String names() {
    return Misfits.shorten(codec.names().toString());
  }
}
