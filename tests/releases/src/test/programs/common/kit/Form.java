package kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.Schema;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/** The ways in which a value gets stored. */
public enum Form {
  FRAME,
  VALUES_IN_STATE,
  TUPLE_IN_STATE,
  VALUE_IN_STATE,
  JAVA_SERIALIZED_VALUES,
  JAVA_SERIALIZED_VALUE,
  GENERATED_SERIALIZER,
  /** Copied to a plain list, and written with what {@code FieldTypes} registers. */
  REPACKED;

  public byte[] write(Sample<?> sample) {
    Worker worker = Worker.of(sample);
    return switch (this) {
      case FRAME -> worker.wire.sender().serialize(sample.values());
      case VALUES_IN_STATE -> worker.state.serialize(sample.values());
      case TUPLE_IN_STATE -> worker.state.serialize(worker.tuple(sample.values()));
      case VALUE_IN_STATE -> worker.state.serialize(sample.value());
      case JAVA_SERIALIZED_VALUES -> Utils.javaSerialize(sample.values());
      case JAVA_SERIALIZED_VALUE -> Utils.javaSerialize(sample.value());
      case GENERATED_SERIALIZER -> {
        Output output = new Output(256, -1);
        Worker.ownKryo().writeObject(output, sample.value(), serializer(sample));
        yield output.toBytes();
      }
      case REPACKED -> worker.repacking.sender().serialize(new ArrayList<>(sample.values()));
    };
  }

  public Object read(Sample<?> sample, byte[] stored) {
    Schema<?> schema = sample.schema();
    Worker worker = Worker.of(sample);
    return switch (this) {
      case FRAME -> schema.from(worker.wire.receiver().deserialize(stored));
      case VALUES_IN_STATE -> schema.from((List<?>) worker.state.deserialize(stored));
      case TUPLE_IN_STATE -> {
        Tuple tuple = (Tuple) worker.state.deserialize(stored);
        assertThat(tuple.getMessageId()).isEqualTo(Worker.ANCHORS);
        yield sample.from(tuple);
      }
      case VALUE_IN_STATE -> worker.state.deserialize(stored);
      case JAVA_SERIALIZED_VALUES -> schema.from(Utils.javaDeserialize(stored, List.class));
      case JAVA_SERIALIZED_VALUE -> Utils.javaDeserialize(stored, Object.class);
      case GENERATED_SERIALIZER ->
          Worker.ownKryo()
              .readObject(new Input(stored), sample.value().getClass(), serializer(sample));
      case REPACKED -> schema.from(worker.repacking.receiver().deserialize(stored));
    };
  }

  void assertOpens(Sample<?> sample, byte[] stored) {
    if (this == REPACKED) {
      sample.assertIsButForNanBits(read(sample, stored));
    } else {
      sample.assertIs(read(sample, stored));
    }
  }

  private static Serializer<?> serializer(Sample<?> sample) {
    return Reflect.create(Reflect.load(sample.generated().getName() + "$Serializer"));
  }
}
