package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.io.Input;
import java.io.ByteArrayInputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SparseTest {
  private static final StructCodec<Sparse> CODEC = SparseTuple.SCHEMA.codec();

  private final Frames frames = new Frames();

  @Test
  void theBytesAreThoseOfEachFieldInTurn() {
    assertThat(CODEC).isInstanceOf(SparseCodec.class);
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      Object[] fields = CODEC.flatten(Sparse.marked());
      double present = random.nextDouble() * random.nextDouble();
      for (int i = 1; i < fields.length; i++) {
        boolean isText = CODEC.parts().get(i).javaType() == String.class;
        fields[i] = random.nextDouble() > present ? null : isText ? "f" + i : fields[i];
      }
      Sparse value = CODEC.assemble(fields);
      byte[] inTurn =
          frames.forge(
              SparseTuple.SCHEMA,
              out ->
                  CODEC.visitParts(value, (name, type, field) -> type.erased().write(out, field)));

      assertThat(frames.write(SparseTuple.values(value))).isEqualTo(inTurn);
      assertThat(frames.read(inTurn)).isEqualTo(value).hasSameHashCodeAs(value);
      assertThat(frames.read(new Input(new ByteArrayInputStream(inTurn), 16))).isEqualTo(value);
    }
  }

  @Test
  void zerosAfterTheFrameAreLeftAlone() {
    byte[] frame = frames.write(SparseTuple.builder().id(0).toValues());
    Input input = new Input(Arrays.copyOf(frame, frame.length + 20));

    assertThat(((Sparse) frames.read(input)).last()).isNull();
    assertThat(input.position()).isEqualTo(frame.length);
  }

  @Test
  void aValueSharesNothingWithItsBuilderOrItsCopy() {
    List<Long> list = new ArrayList<>(List.of(1L));
    SparseTuple.Builder builder = SparseTuple.builder().id(7).list(list).count(2);
    Sparse first = builder.build();
    list.clear();
    Sparse second = builder.id(8).build();
    Sparse copy = SparseTuple.builder(first).count(OptionalInt.empty()).build();

    assertThat(first.id()).isEqualTo(7);
    assertThat(first.list()).contains(List.of(1L));
    assertThat(first.count()).hasValue(2);
    assertThat(first.tags()).containsExactly("id7");
    assertThat(second.tags()).containsExactly("id8");
    assertThat(copy.count()).isEmpty();
    assertThat(copy).isNotEqualTo(first);
    assertThat(SparseTuple.builder(copy).count(2).build()).isEqualTo(first);
  }

  @Test
  void anotherImplementationIsAskedAndCopied() {
    Sparse own = SparseTuple.builder().id(7).list(List.of(1L)).s40("a").build();
    List<Long> list = new ArrayList<>(List.of(1L));
    Sparse other =
        (Sparse)
            Proxy.newProxyInstance(
                Sparse.class.getClassLoader(),
                new Class<?>[] {Sparse.class},
                (proxy, method, none) ->
                    method.getName().equals("list") ? Optional.of(list) : method.invoke(own));

    Sparse emitted = SparseTuple.values(other).value();
    SparseTuple.Builder builder = SparseTuple.builder(other);
    list.clear();

    assertThat(emitted).isEqualTo(own);
    assertThat(builder.build()).isEqualTo(own);
  }

  @Test
  void aRequiredFieldIsStillRequired() {
    assertThatThrownBy(((SparseTuple.Builder) SparseTuple.builder())::build)
        .hasMessage("Sparse.id is required, but was not set");
  }
}
