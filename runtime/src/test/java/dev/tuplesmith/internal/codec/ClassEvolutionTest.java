package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

@NullUnmarked
class ClassEvolutionTest {
  private final Frames frames = new Frames();

  @StreamSchema
  static final class Before {
    int id = 7;
    String user = "ann";
    String note;
    Map<String, Integer> counts = new TreeMap<>(Map.of("a", 1));
    Object dropped = List.of(Map.of("k", new Object[] {1}));
    Optional<Integer> maybe = Optional.empty();
    Part part = new Part();
  }

  static class Part {
    short size = 2;
  }

  static class WiderPart {
    String colour = "unset";
    long size;
  }

  @StreamSchema
  static final class After {
    List<String> added = new ArrayList<>(List.of("by the constructor"));
    WiderPart part;
    Map<String, Long> counts;

    @StreamField(aliases = "user")
    String visitor;

    String note = "by the constructor";
    Optional<Long> maybe;
    long id;
  }

  @StreamSchema
  static final class WithNewPrimitive {
    int id;
    int added;
  }

  @StreamSchema
  record AsRecord(int id, String text, List<Integer> numbers, Size part) {}

  record Size(short size) {}

  @StreamSchema
  static final class AsClass {
    long id;
    Object text;
    LinkedList<Long> numbers;
    Part part;
  }

  @StreamSchema
  record Snapshot(@Nullable Map<@Nullable String, @Nullable Long> counts) {}

  @StreamSchema
  record Narrowed(@Nullable Size part) {}

  record Id(long number) {}

  static final class IdAdapter implements TypeAdapter<Id, Long> {
    @Override
    public Long toWire(Id id) {
      return id.number();
    }

    @Override
    public Id fromWire(Long number) {
      return new Id(number);
    }
  }

  @Adapters(IdAdapter.class)
  @StreamSchema
  record Adapted(Id id) {}

  private <T> FrameReader<T> reader(Schema<?> stored, Schema<T> current) {
    return new FrameReader<>(Frames.descriptorOf(stored), current.codec());
  }

  private <T> T readBeforeAs(Schema<T> current) {
    FrameReader<T> reader = reader(ClassEvolutionTest_BeforeTuple.SCHEMA, current);
    return frames.read(reader, frames.write(ClassEvolutionTest_BeforeTuple.values(new Before())));
  }

  @Test
  void aClassIsReadByFieldName() {
    After after = readBeforeAs(ClassEvolutionTest_AfterTuple.SCHEMA);

    assertThat(after.id).isEqualTo(7);
    assertThat(after.visitor).isEqualTo("ann");
    assertThat(after.counts).isExactlyInstanceOf(TreeMap.class).isEqualTo(Map.of("a", 1L));
    assertThat(after.part.size).isEqualTo(2);
    assertThat(after.maybe).isEmpty();
    assertThat(
            reader(ClassEvolutionTest_BeforeTuple.SCHEMA, ClassEvolutionTest_AfterTuple.SCHEMA)
                .problems())
        .isEmpty();
  }

  @Test
  void aNewFieldKeepsItsInitialValueButAStoredNullStaysNull() {
    After after = readBeforeAs(ClassEvolutionTest_AfterTuple.SCHEMA);

    assertThat(after.added).containsExactly("by the constructor");
    assertThat(after.part.colour).isEqualTo("unset");
    assertThat(after.note).isNull();
  }

  @Test
  void aNewPrimitiveIsNotGuessed() {
    assertThatThrownBy(() -> readBeforeAs(ClassEvolutionTest_WithNewPrimitiveTuple.SCHEMA))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("added is not in stored frames");
  }

  @Test
  void aRecordMayBecomeAClass() {
    AsRecord stored = new AsRecord(1, "text", List.of(2), new Size((short) 3));

    AsClass read =
        frames.read(
            reader(ClassEvolutionTest_AsRecordTuple.SCHEMA, ClassEvolutionTest_AsClassTuple.SCHEMA),
            frames.write(ClassEvolutionTest_AsRecordTuple.values(stored)));

    assertThat(read.text).isEqualTo("text");
    assertThat(read.numbers).containsExactly(2L);
    assertThat(read.part.size).isEqualTo((short) 3);
  }

  @Test
  void aSharedMapMayBecomeASnapshot() {
    Map<String, Long> counts = readBeforeAs(ClassEvolutionTest_SnapshotTuple.SCHEMA).counts();

    assertThat(counts).isEqualTo(Map.of("a", 1L));
    assertThatThrownBy(counts::clear).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void aTypeThatIsNoLongerOpenIsReportedButReadsItsOwnClass() {
    assertThat(
            reader(ClassEvolutionTest_BeforeTuple.SCHEMA, ClassEvolutionTest_NarrowedTuple.SCHEMA)
                .problems())
        .singleElement()
        .asString()
        .contains("Narrowed.part was a class or a subclass");
    assertThat(readBeforeAs(ClassEvolutionTest_NarrowedTuple.SCHEMA).part())
        .isEqualTo(new Size((short) 2));
  }

  @Test
  void anAdapterEvolvesAsItsWireTypeDoes() {
    assertThat(readBeforeAs(ClassEvolutionTest_AdaptedTuple.SCHEMA).id()).isEqualTo(new Id(7));
  }
}
