package dev.tuplesmith.compiler;

import java.util.List;
import java.util.Map;
import org.apache.storm.serialization.KryoValuesDeserializer;
import org.apache.storm.serialization.KryoValuesSerializer;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.utils.Utils;

/** The ways in which Storm keeps typed values. */
enum StoredForm {
  TUPLE,
  KEY_VALUE_STATE,
  JAVA_SERIALIZED;

  private static final Map<String, Object> CONF = Utils.readDefaultConfig();

  byte[] write(List<Object> values) {
    return switch (this) {
      case TUPLE -> new KryoValuesSerializer(CONF).serialize(values);
      case KEY_VALUE_STATE -> new DefaultStateSerializer<>().serialize(values);
      case JAVA_SERIALIZED -> Utils.javaSerialize(values);
    };
  }

  Object read(byte[] stored) {
    return switch (this) {
      case TUPLE -> new KryoValuesDeserializer(CONF).deserialize(stored);
      case KEY_VALUE_STATE -> new DefaultStateSerializer<>().deserialize(stored);
      case JAVA_SERIALIZED -> Utils.javaDeserialize(stored, Object.class);
    };
  }
}
