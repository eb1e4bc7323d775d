package values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.storm.utils.Utils;

class ValueChecks {
  private static Sample sample(double level, int point) {
    return SampleTuple.of(level, new byte[] {1, 2}, Map.of("a", List.of(new int[] {point})));
  }

  void equalityGoesByContent() {
    assertThat(sample(Double.NaN, 3))
        .isEqualTo(sample(Double.NaN, 3))
        .hasSameHashCodeAs(sample(Double.NaN, 3))
        .isNotEqualTo(sample(Double.NaN, 4));
    assertThat(sample(0.0, 3)).isNotEqualTo(sample(-0.0, 3));
  }

  void toStringShowsContent() {
    assertThat(sample(0.5, 3)).hasToString("Sample[level=0.5, bytes=[1, 2], series={a=[[3]]}]");
  }

  void whatARecordEmittedCannotChange() {
    List<String> shelf = new LinkedList<>(List.of("tea"));
    Set<String> tags = new TreeSet<>(Collections.reverseOrder());
    tags.addAll(List.of("a", "b"));
    Basket emitted =
        BasketTuple.values(new Basket(new TreeMap<>(Map.of("top", shelf)), tags)).value();

    shelf.clear();
    tags.clear();

    assertThat(emitted.shelves()).containsExactly(entry("top", List.of("tea")));
    assertThat(emitted.tags()).containsExactly("b", "a");
    for (Collection<?> part :
        List.of(emitted.shelves().keySet(), emitted.shelves().get("top"), emitted.tags())) {
      assertThatThrownBy(part::clear).isInstanceOf(UnsupportedOperationException.class);
    }
  }

  void aBuilderTakesItsSnapshotAtOnce() {
    Set<String> tags = new HashSet<>(Set.of("a"));
    BasketTuple.Builder builder = BasketTuple.builder().shelves(Map.of()).tags(tags);

    tags.clear();

    assertThat(builder.build().tags()).containsExactly("a");
  }

  void aBuilderCanBeUsedAgain() {
    SampleTuple.Builder builder = SampleTuple.builder(sample(1, 3));
    Sample first = builder.build();

    assertThat(builder.level(2).build()).isEqualTo(sample(2, 3));
    assertThat(first).isEqualTo(sample(1, 3));
  }

  void aValueSurvivesJavaSerialization() {
    byte[] bytes = Utils.javaSerialize(sample(1, 3));

    assertThat(Utils.javaDeserialize(bytes, Sample.class)).isEqualTo(sample(1, 3));
  }

  void theSerializerWorksWithAPlainKryo() {
    Kryo kryo = new Kryo();
    kryo.register(Basket.class, new BasketTuple.Serializer());
    kryo.register(sample(1, 3).getClass());
    Basket basket = new Basket(Map.of(), Set.of("a"));
    Output output = new Output(256, -1);

    kryo.writeClassAndObject(output, basket);
    kryo.writeClassAndObject(output, sample(1, 3));

    Input input = new Input(output.toBytes());
    assertThat(kryo.readClassAndObject(input)).isEqualTo(basket);
    assertThat(kryo.readClassAndObject(input)).isEqualTo(sample(1, 3));
  }
}
