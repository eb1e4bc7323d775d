package opaque;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.function.UnaryOperator;

public class Metadata {
  String text;

  Metadata(String text) {
    this.text = text;
  }

  public static class Codec extends Serializer<Metadata> {
    @Override
    public void write(Kryo kryo, Output output, Metadata metadata) {
      output.writeString(metadata.text);
    }

    @Override
    public Metadata read(Kryo kryo, Input input, Class<? extends Metadata> type) {
      return new Metadata(input.readString());
    }
  }

  static class Copier implements UnaryOperator<Metadata> {
    @Override
    public Metadata apply(Metadata metadata) {
      return new Metadata(metadata.text);
    }
  }
}
