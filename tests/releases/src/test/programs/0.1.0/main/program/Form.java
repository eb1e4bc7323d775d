package program;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.Schema;
import dev.tuplesmith.fixtures.Everythings;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/** The ways in which a value gets stored. */
enum Form {
  FRAME,
  VALUES_IN_STATE,
  TUPLE_IN_STATE,
  VALUE_IN_STATE,
  JAVA_SERIALIZED_VALUES,
  JAVA_SERIALIZED_VALUE,
  GENERATED_SERIALIZER,
  /** Copied to a plain list, and written with what {@code FieldTypes} registers. */
  REPACKED;

  boolean holds(Sample<?> sample) {
    return switch (this) {
      case VALUE_IN_STATE, JAVA_SERIALIZED_VALUE -> sample.hasGeneratedValue();
      case REPACKED -> !sample.changed();
      default -> true;
    };
  }

  byte[] write(Sample<?> sample) {
    Worker worker = Worker.of(sample.schema());
    return switch (this) {
      case FRAME -> worker.write(sample.values());
      case VALUES_IN_STATE -> worker.state.serialize(sample.values());
      case TUPLE_IN_STATE -> worker.state.serialize(worker.tuple(sample.values()));
      case VALUE_IN_STATE -> worker.state.serialize(sample.value());
      case JAVA_SERIALIZED_VALUES -> Utils.javaSerialize(sample.values());
      case JAVA_SERIALIZED_VALUE -> Utils.javaSerialize(sample.value());
      case GENERATED_SERIALIZER -> {
        Output output = new Output(256, -1);
        Everythings.kryo().writeObject(output, sample.value(), serializer(sample));
        yield output.toBytes();
      }
      case REPACKED -> worker.repacking.write(new ArrayList<>(sample.values()));
    };
  }

  void assertOpens(Sample<?> sample, byte[] stored) {
    if (this == REPACKED) {
      sample.assertIsButForNanBits(read(sample, stored));
    } else {
      sample.assertIs(read(sample, stored));
    }
  }

  Object read(Sample<?> sample, byte[] stored) {
    Schema<?> schema = sample.schema();
    Worker worker = Worker.of(schema);
    return switch (this) {
      case FRAME -> schema.from(worker.read(stored));
      case VALUES_IN_STATE -> schema.from((List<?>) worker.state.deserialize(stored));
      case TUPLE_IN_STATE -> {
        Tuple tuple = (Tuple) worker.state.deserialize(stored);
        assertThat(tuple.getMessageId()).isEqualTo(Worker.ANCHORS);
        yield schema.from(tuple);
      }
      case VALUE_IN_STATE -> worker.state.deserialize(stored);
      case JAVA_SERIALIZED_VALUES -> schema.from(Utils.javaDeserialize(stored, List.class));
      case JAVA_SERIALIZED_VALUE -> Utils.javaDeserialize(stored, Object.class);
      case GENERATED_SERIALIZER ->
          Everythings.kryo()
              .readObject(new Input(stored), schema.codec().javaType(), serializer(sample));
      case REPACKED -> schema.from(worker.repacking.read(stored));
    };
  }

  private static Serializer<?> serializer(Sample<?> sample) {
    return Reflect.create(Reflect.load(sample.generated().getName() + "$Serializer"));
  }
}
