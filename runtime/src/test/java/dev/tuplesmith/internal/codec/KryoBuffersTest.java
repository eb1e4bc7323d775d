package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.ByteBufferInput;
import com.esotericsoftware.kryo.io.ByteBufferOutput;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.InputChunked;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.io.OutputChunked;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generated serializer on each kind of Kryo input and output, with other data around it. */
class KryoBuffersTest {
  private final Kryo kryo = Everythings.kryo();
  private final EverythingTuple.Serializer serializer = new EverythingTuple.Serializer();
  private final Everything value = Everythings.golden();
  private final byte[] expected = writeTo(new Output(8192)).toBytes();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 8, 9, 64, 8192})
  void everyOutputGetsTheSameBytes(int size) {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    ByteArrayOutputStream throughByteBuffer = new ByteArrayOutputStream();
    writeTo(new Output(stream, size)).close();
    writeTo(new ByteBufferOutput(throughByteBuffer, size)).close();

    assertThat(
            List.of(
                writeTo(new Output(size, -1)).toBytes(),
                writeTo(new ByteBufferOutput(size, -1)).toBytes(),
                stream.toByteArray(),
                throughByteBuffer.toByteArray()))
        .allSatisfy(bytes -> assertThat(bytes).isEqualTo(expected));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 8, 9, 64, 8192})
  void streamsAreReadUpToTheFramesEndAndNoFurther(int size) {
    assertHoldsAll(new Input(new ByteArrayInputStream(expected), size));
    assertHoldsAll(new ByteBufferInput(new ByteArrayInputStream(expected), size));
  }

  @Test
  void readsAByteBufferAndASliceOfAnArray() {
    byte[] padded = new byte[expected.length + 6];
    System.arraycopy(expected, 0, padded, 3, expected.length);

    assertHoldsAll(new Input(padded, 3, expected.length));
    assertHoldsAll(new ByteBufferInput(ByteBuffer.wrap(expected)));
    assertHoldsAll(
        new ByteBufferInput(ByteBuffer.allocateDirect(expected.length).put(expected).flip()));
  }

  @Test
  void crossesChunks() {
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    writeTo(new OutputChunked(stream, 16)).endChunk();

    assertHoldsAll(new InputChunked(new ByteArrayInputStream(stream.toByteArray()), 16));
  }

  @Test
  void fillsAFixedOutputToItsLastByteAndNoMore() {
    assertThat(writeTo(new Output(expected.length)).toBytes()).isEqualTo(expected);
    assertThatThrownBy(() -> writeTo(new Output(expected.length - 2)))
        .isInstanceOf(KryoException.class)
        .hasMessageContaining("Buffer overflow");
  }

  @Test
  void doesNotReadPastTheLimitOfALargerArray() {
    Input cut = new Input(expected, 1, expected.length / 3);

    assertThatThrownBy(() -> kryo.readObject(cut, Everything.class, serializer))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("ends early");
  }

  @Test
  void refusesAFrameOfAnotherSchema() {
    byte[] word = new Frames().write(WordTuple.values(WordTuple.of("a")));

    assertThatThrownBy(() -> kryo.readObject(new Input(word), Everything.class, serializer))
        .isInstanceOf(WireFormatException.class)
        .hasMessage(
            "Expected a frame of golden.Everything, found one of dev.tuplesmith.fixtures.Word");
  }

  private <O extends Output> O writeTo(O output) {
    output.writeByte(1);
    kryo.writeObject(output, value, serializer);
    kryo.writeObject(output, value, serializer);
    output.writeByte(2);
    return output;
  }

  private void assertHoldsAll(Input input) {
    List<Object> read =
        Arrays.asList(
            input.readByte(),
            kryo.readObject(input, Everything.class, serializer),
            kryo.readObject(input, Everything.class, serializer),
            input.readByte());

    assertThat(read).containsExactly((byte) 1, value, value, (byte) 2);
  }
}
