package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.type.Descriptor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.storm.Config;
import org.apache.storm.state.DefaultStateSerializer;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What typed and untyped readers get of a list, a set or a map. */
@SuppressWarnings("JdkObsolete")
class SnapshotsTest {
  private static final Schema<Page> PAGE = SnapshotsTest_PageTuple.SCHEMA;

  record Row(List<String> cells) {}

  @StreamSchema
  record Page(
      List<String> words,
      Map<String, String> headers,
      List<Row> rows,
      ByteBuffer body,
      String last) {}

  @StreamSchema
  record Later(Map<String, String> headers, ByteBuffer body, String last, Optional<String> more) {}

  @StreamSchema
  record Last(String last) {}

  static final class Cell {
    int number;

    Cell(int number) {
      this.number = number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell cell && cell.number == number;
    }

    @Override
    public int hashCode() {
      return number;
    }
  }

  @StreamSchema
  @SuppressWarnings("NonApiType")
  record Cells(Set<Cell> snapshot, HashSet<Cell> shared) {}

  @SuppressWarnings("serial")
  static final class Defaulting extends HashMap<String, String> {
    @Override
    public String get(Object key) {
      return getOrDefault(key, "none");
    }
  }

  private static Page page(Map<String, String> headers) {
    return new Page(
        new LinkedList<>(List.of("b", "a")),
        headers,
        List.of(new Row(new ArrayList<>(List.of("d", "c")))),
        ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(0, 1),
        "end");
  }

  private static Page ignoringCase() {
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.put("Host", "a");
    return page(Collections.unmodifiableMap(headers));
  }

  @Test
  void whatAnUntypedReaderChangesTravelsOn() {
    TypedValues<Page> emitted = PAGE.values(page(Map.of()));

    ((List<?>) emitted.get(0)).sort(null);
    ((Row) ((List<?>) emitted.get(2)).get(0)).cells().sort(null);

    for (Page read : List.of(PAGE.from(emitted), PAGE.from(new StormWire().send(emitted)))) {
      assertThat(read.words()).containsExactly("a", "b");
      assertThatThrownBy(read.words()::clear).isInstanceOf(UnsupportedOperationException.class);
      assertThat(read.rows().get(0).cells()).containsExactly("c", "d");
    }
  }

  @Test
  void aLookAloneCopiesNothingAgain() {
    TypedValues<Page> emitted = PAGE.values(ignoringCase());
    Page before = PAGE.from(emitted);

    assertThat(emitted.get(0)).isSameAs(emitted.get(0));
    assertThat(PAGE.from(emitted)).isSameAs(before);
  }

  @Test
  void anUntypedReaderFindsWhatItStoredUnderSuchAKey() {
    DefaultStateSerializer<Object> keys = new DefaultStateSerializer<>();
    Page sent = page(new HashMap<>(Map.of("a", "b")));

    for (List<Object> values :
        List.of(PAGE.values(sent), new StormWire().send(PAGE.values(sent)))) {
      assertThat(keys.serialize(values.get(0))).isEqualTo(keys.serialize(sent.words()));
      assertThat(keys.serialize(values.get(1))).isEqualTo(keys.serialize(sent.headers()));
    }
  }

  @StreamSchema
  record Anything(Object it) {}

  @Test
  void theJdksImmutableCollectionsAreThoseThatWereSentAndNeedNoRegistration() {
    Map<String, String> headers = Map.of("a", "1", "b", "2", "c", "3");
    TypedValues<Page> emitted = PAGE.values(page(headers));
    List<Object> received = new StormWire().send(emitted);

    assertThat(emitted.get(1)).isSameAs(headers);
    assertThat(received.get(1)).hasSameClassAs(headers).isEqualTo(headers);
    assertThat(new StormWire().send(new Values(received.get(1), List.of(1), List.of(2))))
        .containsExactly(headers, List.of(1), List.of(2));
  }

  @Test
  void aRecordInASharedObjectArrivesWithTheCollectionsThatWereSent() {
    Page sent = page(new TreeMap<>());
    List<Object> received =
        new StormWire().send(SnapshotsTest_AnythingTuple.values(new Anything(sent)));

    assertThat(((Page) received.get(0)).words()).isInstanceOf(LinkedList.class);
    assertThat(((Page) received.get(0)).rows().get(0).cells()).isInstanceOf(ArrayList.class);
  }

  @Test
  void storedAndCopiedValuesKeepTheirLookupsAndTheirByteOrder() {
    DefaultStateSerializer<List<?>> state = new DefaultStateSerializer<>();
    TypedValues<Page> values = PAGE.values(ignoringCase());
    Config conf = new Config();
    FieldTypes.register(conf, PAGE);
    Page typed = values.value();

    for (Page read :
        List.of(
            PAGE.copy(typed),
            PAGE.from(state.deserialize(state.serialize(values))),
            PAGE.from(Utils.javaDeserialize(Utils.javaSerialize(values), List.class)),
            PAGE.from(new StormWire(conf).send(new ArrayList<>(values))),
            PAGE.from(new StormWire(conf).send(new Values(PAGE.codec().flatten(typed)))))) {
      assertThat(read.headers().get("HOST")).isEqualTo("a");
      assertThat(read.body().getInt(0)).isEqualTo(1);
    }
  }

  @Test
  void aLaterVersionReadsOrSkipsTheMarks() {
    Frames frames = new Frames();
    byte[] frame = new StormWire().write(PAGE.values(ignoringCase()));
    Descriptor version = Frames.descriptorOf(PAGE);

    Later later =
        frames.read(new FrameReader<>(version, SnapshotsTest_LaterTuple.SCHEMA.codec()), frame);

    assertThat(later.headers().get("HOST")).isEqualTo("a");
    assertThat(later.body().getInt(0)).isEqualTo(1);
    assertThat(
            frames
                .read(new FrameReader<>(version, SnapshotsTest_LastTuple.SCHEMA.codec()), frame)
                .last())
        .isEqualTo("end");
  }

  @Test
  void aClassWithItsOwnAnswersIsClonedAndTheAdviceForItWorks() {
    Defaulting headers = new Defaulting();
    TypedValues<Page> values = PAGE.values(page(headers));
    headers.put("late", "x");
    Config conf = new Config();
    conf.registerSerialization(Defaulting.class, JavaSerializer.class);

    assertThat(values.value().headers().get("late")).isEqualTo("none");
    assertThatThrownBy(() -> new StormWire().write(values))
        .hasMessageContainingAll("Page.headers", "Defaulting", "JavaSerializer");
    assertThat(PAGE.from(new StormWire(conf).send(values)).headers().get("a")).isEqualTo("none");
  }

  @Test
  void elementsThatBecameEqualMergeOnlyBetweenWorkers() {
    Cell changed = new Cell(2);
    HashSet<Cell> cells = new HashSet<>(List.of(new Cell(1), changed));
    changed.number = 1;
    TypedValues<Cells> values = SnapshotsTest_CellsTuple.values(new Cells(cells, cells));

    Cells received = SnapshotsTest_CellsTuple.SCHEMA.from(new StormWire().send(values));

    assertThat(values.value().snapshot()).hasSize(2);
    assertThat(received.snapshot()).containsExactly(changed);
    assertThat(received.shared()).containsExactly(changed);
  }
}
