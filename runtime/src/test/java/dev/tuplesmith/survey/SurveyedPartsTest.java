package dev.tuplesmith.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer.BindCollection;
import com.esotericsoftware.kryo.serializers.DefaultArraySerializers.StringArraySerializer;
import com.esotericsoftware.kryo.serializers.ExternalizableSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer.Bind;
import com.esotericsoftware.kryo.serializers.MapSerializer.BindMap;
import com.esotericsoftware.kryo.serializers.TaggedFieldSerializer;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.TopologyCheck;
import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.testing.TestGlobalCount;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Values;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The check blames a class inside a surveyed value only if Storm's Kryo really refuses it. */
@SuppressWarnings("UnusedVariable") // Kryo reads the fields.
class SurveyedPartsTest {
  @TempDir Path folder;
  private final Config conf = new Config();

  public static final class Part {}

  public static final class PartSerializer extends Serializer<Part> {
    @Override
    public void write(Kryo kryo, Output output, Part part) {}

    @Override
    public Part read(Kryo kryo, Input input, Class<? extends Part> type) {
      return new Part();
    }
  }

  public static final class BoundField {
    @Bind(serializer = PartSerializer.class)
    final Part part = new Part();
  }

  public static final class BoundOpenField {
    @Bind(serializer = PartSerializer.class)
    final Object part = new Part();
  }

  public static final class BoundValues {
    @BindMap(valueClass = String[].class, valueSerializer = StringArraySerializer.class)
    final Map<String, String[]> headers = new HashMap<>(Map.of("name", new String[] {"text"}));
  }

  public static final class UnboundKeys {
    @BindMap(valueClass = String[].class, valueSerializer = StringArraySerializer.class)
    final Map<Part, String[]> headers = new HashMap<>(Map.of(new Part(), new String[] {"text"}));
  }

  public static final class BoundValuesOfUnregisteredMap {
    @BindMap(valueClass = Part.class, valueSerializer = PartSerializer.class)
    final Map<String, Part> parts = new TreeMap<>(Map.of("name", new Part()));
  }

  public static final class BoundElements {
    @BindCollection(elementClass = Part.class, elementSerializer = PartSerializer.class)
    final List<Part> parts = new ArrayList<>(List.of(new Part()));
  }

  public static final class UnboundElements {
    @BindCollection(elementsCanBeNull = false)
    final List<Part> parts = new ArrayList<>(List.of(new Part()));
  }

  public static final class LeftOut {
    @FieldSerializer.Optional("parts")
    final Part part = new Part();
  }

  @DefaultSerializer(TaggedFieldSerializer.class)
  public static final class Untagged {
    final Part part = new Part();
  }

  @DefaultSerializer(TaggedFieldSerializer.class)
  public static final class Tagged {
    @TaggedFieldSerializer.Tag(1)
    final Part part = new Part();
  }

  public static final class ListWithAField extends ArrayList<String> {
    private static final long serialVersionUID = 1;
    final Part part = new Part();
  }

  public static final class WritesItself implements KryoSerializable {
    final Part part = new Part();

    @Override
    public void write(Kryo kryo, Output output) {}

    @Override
    public void read(Kryo kryo, Input input) {}
  }

  @DefaultSerializer(ExternalizableSerializer.class)
  public static final class Externalized implements Externalizable {
    private static final long serialVersionUID = 1;
    final Part part = new Part();

    @Override
    public void writeExternal(ObjectOutput out) {}

    @Override
    public void readExternal(ObjectInput in) {}
  }

  public static final class NullPart {
    @Nullable Part part;
  }

  public record Pair(String name, Part part) {}

  static Stream<Object> writable() {
    return Stream.of(
        new BoundField(),
        new BoundValues(),
        new BoundElements(),
        new LeftOut(),
        new Untagged(),
        new ListWithAField(),
        new WritesItself(),
        new Externalized());
  }

  static Stream<Arguments> unwritable() {
    return Stream.of(
        Arguments.of(new BoundOpenField(), Part.class),
        Arguments.of(new UnboundKeys(), Part.class),
        Arguments.of(new BoundValuesOfUnregisteredMap(), TreeMap.class),
        Arguments.of(new UnboundElements(), Part.class),
        Arguments.of(new Tagged(), Part.class),
        Arguments.of(new NullPart(), Part.class),
        Arguments.of(new Pair("name", new Part()), Part.class),
        Arguments.of(new Object[] {new Part()}, Part.class));
  }

  @ParameterizedTest
  @MethodSource("writable")
  void aPartThatNeedsNoRegistrationIsNoFault(Object value) throws IOException {
    String type = value.getClass().getName();
    assertThat(faultsOf(value)).singleElement().asString().contains("cannot write " + type);

    conf.registerSerialization(value.getClass());
    assertThat(faultsOf(value)).isEmpty();
    assertThat(new StormWire(conf).send(new Values(value)).get(0)).hasSameClassAs(value);
  }

  @ParameterizedTest
  @MethodSource("unwritable")
  void aPartThatKryoLooksUpIsAFault(Object value, Class<?> culprit) throws IOException {
    conf.registerSerialization(value.getClass());

    assertThat(faultsOf(value))
        .singleElement()
        .asString()
        .contains("cannot write " + culprit.getName());
    assertThatThrownBy(() -> new StormWire(conf).send(new Values(value)))
        .hasMessageContaining("not registered: " + culprit.getName());
  }

  private List<Finding> faultsOf(Object value) throws IOException {
    TopologyBuilder builder = Emitting.source("value");
    builder.setBolt("sink", new TestGlobalCount()).globalGrouping("source");
    Survey survey = Emitting.survey(builder, folder, value);
    conf.setNumWorkers(2);
    return TopologyCheck.report(builder.createTopology(), conf, survey).findings();
  }
}
