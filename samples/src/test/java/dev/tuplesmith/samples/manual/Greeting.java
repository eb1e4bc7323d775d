package dev.tuplesmith.samples.manual;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.Locale;

@StreamSchema
public record Greeting(
    String text, @Opaque(serializer = Greeting.LocaleAsTag.class) Locale language) {
  public static class LocaleAsTag extends Serializer<Locale> {
    @Override
    public void write(Kryo kryo, Output output, Locale locale) {
      output.writeString(locale.toLanguageTag());
    }

    @Override
    public Locale read(Kryo kryo, Input input, Class<? extends Locale> type) {
      return Locale.forLanguageTag(input.readString());
    }
  }
}
