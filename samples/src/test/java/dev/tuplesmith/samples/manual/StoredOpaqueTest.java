package dev.tuplesmith.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.serialization.IKryoDecorator;
import org.apache.storm.serialization.SerializationFactory;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.utils.Utils;
import org.apache.storm.validation.ConfigValidation;
import org.junit.jupiter.api.Test;

/** What docs/reference/stored-data.md advises for opaque fields in stored data. */
class StoredOpaqueTest {
  public static class Circle {}

  public static final class PinnedIds implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.register(Circle.class, new FieldSerializer<>(kryo, Circle.class), 1000);
    }
  }

  public static final class ShortForm implements IKryoDecorator {
    @Override
    public void decorate(Kryo kryo) {
      kryo.register(Circle.class, 1000);
    }
  }

  /** Only its serializer keeps the text. */
  public static class Note {
    transient String text = "";
  }

  @DefaultSerializer(NoteSerializer.class)
  public static final class MarkedNote extends Note {}

  public static final class NoteSerializer extends Serializer<Note> {
    @Override
    public void write(Kryo kryo, Output output, Note note) {
      output.writeString(note.text);
    }

    @Override
    public Note read(Kryo kryo, Input input, Class<? extends Note> type) {
      Note note = kryo.newInstance(type);
      note.text = input.readString();
      return note;
    }
  }

  @StreamSchema
  record Notes(@Opaque(serializer = NoteSerializer.class) Note named, @Opaque MarkedNote marked) {}

  @Test
  void onlyTheFormWithASerializerPinsTheIdOfARegisteredClass() {
    assertThat(idOfCircle(PinnedIds.class)).isEqualTo(1000);
    assertThat(idOfCircle(ShortForm.class)).isNotEqualTo(1000);
  }

  @Test
  void stateUsesTheSerializerOfTheFieldOrOfTheClass() {
    Notes notes = new Notes(new Note(), new MarkedNote());
    notes.named().text = "named";
    notes.marked().text = "marked";
    DefaultStateSerializer<List<Object>> state = new DefaultStateSerializer<>();

    byte[] stored = state.serialize(StoredOpaqueTest_NotesTuple.values(notes));
    Notes read = StoredOpaqueTest_NotesTuple.SCHEMA.from(state.deserialize(stored));

    assertThat(read.named().text).isEqualTo("named");
    assertThat(read.marked().text).isEqualTo("marked");
  }

  @Test
  void stormTakesClassNamesButNoSerializersForState() {
    String setting = Config.TOPOLOGY_STATE_KRYO_REGISTER;
    String note = Note.class.getName();
    ConfigValidation.validateTopoConf(Map.of(setting, List.of(note)));

    Map<String, Object> withSerializer =
        Map.of(setting, List.of(Map.of(note, NoteSerializer.class.getName())));
    assertThatThrownBy(() -> ConfigValidation.validateTopoConf(withSerializer))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("TOPOLOGY_STATE_KRYO_REGISTER");
  }

  private static int idOfCircle(Class<? extends IKryoDecorator> decorator) {
    Config conf = new Config();
    conf.putAll(Utils.readDefaultConfig());
    conf.registerSerialization(Circle.class);
    conf.registerDecorator(decorator);
    return SerializationFactory.getKryo(conf).getRegistration(Circle.class).getId();
  }
}
