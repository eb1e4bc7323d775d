package dev.tuplesmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.Point;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.NotSerializableException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

class JavaSerializationTest {
  @StreamSchema
  record Holder(@Opaque Object content) {}

  @Test
  void valuesTheirListAndTheirSchemaComeBack() {
    Everything value = Everythings.golden();

    assertThat(copyOf(value)).isEqualTo(value);
    assertThat(((TypedValues<?>) copyOf(EverythingTuple.values(value))).value()).isEqualTo(value);
    assertThat(copyOf(EverythingTuple.SCHEMA)).isSameAs(EverythingTuple.SCHEMA);
    assertThat(copyOf(value.map())).isEqualTo(value.map());
  }

  @Test
  void anOpaqueValueNeedsOnlyToBeSerializable() {
    Object beyondKryo = Collections.unmodifiableMap(new TreeMap<>(Map.of("a", 1)));

    assertThat(copyOf(holding(beyondKryo))).isEqualTo(List.of(beyondKryo));
    assertThatThrownBy(() -> copyOf(holding(new Object())))
        .hasRootCauseInstanceOf(NotSerializableException.class);
  }

  @Test
  void anOpaqueValueMeetsTheStreamsFilter() throws IOException {
    byte[] bytes = Utils.javaSerialize(holding(new Point(1)));
    ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes));
    in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("!" + Point.class.getName()));

    assertThatThrownBy(in::readObject).isInstanceOf(InvalidClassException.class);
  }

  @Test
  void aFrameThatEndsBeforeItsBytesIsRefused() {
    byte[] bytes = Utils.javaSerialize(WordTuple.values(WordTuple.of("four")));
    int length = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("four") - 1;
    bytes[length] = 1;

    assertThatThrownBy(() -> Utils.javaDeserialize(bytes, Object.class))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("goes on past its last field");
  }

  private static TypedValues<Holder> holding(Object content) {
    return JavaSerializationTest_HolderTuple.values(new Holder(content));
  }

  private static Object copyOf(Object value) {
    return Utils.javaDeserialize(Utils.javaSerialize(value), Object.class);
  }
}
