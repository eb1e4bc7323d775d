package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values that are small in memory and vast when written out, since they share their parts. */
@Tag("small-heap")
class SharedPartsTest {
  @StreamSchema
  record Tree(List<Tree> children) {}

  @StreamSchema
  record Fork(Optional<Fork> left, Optional<Fork> right) {}

  @StreamSchema
  interface Built {
    List<Built> children();
  }

  @StreamSchema
  record Cube(List<List<List<Integer>>> cells) {}

  @StreamSchema
  record Held(Collection<Tree> trees) {}

  @StreamSchema
  record Parsed(Object json) {}

  private static <T> T grown(T leaf, UnaryOperator<T> step) {
    return grown(leaf, step, 40);
  }

  private static <T> T grown(T leaf, UnaryOperator<T> step, int depth) {
    return Stream.iterate(leaf, step).skip(depth).findFirst().orElseThrow();
  }

  private static void assertRefused(Runnable work) {
    assertThatThrownBy(work::run)
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("larger than");
  }

  @Test
  void recordsAreRefusedBeforeTheyAreCopied() {
    Tree tree = grown(new Tree(List.of()), child -> new Tree(List.of(child, child)));

    assertRefused(() -> SharedPartsTest_TreeTuple.values(tree));
    assertRefused(() -> SharedPartsTest_TreeTuple.of(List.of(tree)));
    assertThatThrownBy(() -> SharedPartsTest_TreeTuple.SCHEMA.from(List.of(List.of(tree))))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("larger than");
  }

  @Test
  void recordsThatNeedNoCopyAreRefusedToo() {
    Fork fork =
        grown(
            new Fork(Optional.empty(), Optional.empty()),
            child -> new Fork(Optional.of(child), Optional.of(child)));

    assertRefused(() -> SharedPartsTest_ForkTuple.values(fork));
  }

  @Test
  void soAreListsThatAreWideAndNotDeep() {
    int side = 10_000;
    Cube cube =
        new Cube(
            Collections.nCopies(side, Collections.nCopies(side, Collections.nCopies(side, 0))));

    assertRefused(() -> SharedPartsTest_CubeTuple.values(cube));
  }

  @Test
  void whatIsNeverCopiedIsRefusedAsItIsWritten() {
    Built built =
        grown(
            SharedPartsTest_BuiltTuple.of(List.of()),
            child -> SharedPartsTest_BuiltTuple.of(List.of(child, child)));
    Object json = SharedPartsTest.<Object>grown("leaf", child -> List.of(child, child));

    assertRefused(() -> new StormWire().write(SharedPartsTest_BuiltTuple.values(built)));
    assertRefused(() -> Utils.javaSerialize(built));
    assertRefused(
        () -> new StormWire().write(SharedPartsTest_ParsedTuple.values(new Parsed(json))));
  }

  @Test
  void aDeepValueThatSharesLittleIsSent() {
    Tree leaf = new Tree(List.of());
    Tree tree = grown(leaf, child -> new Tree(List.of(leaf, child, leaf)));

    assertThat(
            SharedPartsTest_TreeTuple.SCHEMA.from(
                new StormWire().send(SharedPartsTest_TreeTuple.values(tree))))
        .isEqualTo(tree);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 15, 16, 17, 18, 19, 20, 21, 22, 23, 60, 100, 1000})
  void atEachDepthAValueIsSentOrRefused(int depth) {
    Tree tree = grown(new Tree(List.of()), child -> new Tree(List.of(child, child)), depth);
    Fork fork =
        grown(
            new Fork(Optional.empty(), Optional.empty()),
            child -> new Fork(Optional.of(child), Optional.of(child)),
            depth);
    Built built =
        grown(
            SharedPartsTest_BuiltTuple.of(List.of()),
            child -> SharedPartsTest_BuiltTuple.of(List.of(child, child)),
            depth);
    List<Supplier<List<Object>>> emits =
        List.of(
            () -> SharedPartsTest_TreeTuple.values(tree),
            () -> SharedPartsTest_ForkTuple.values(fork),
            () -> SharedPartsTest_BuiltTuple.values(built),
            () -> SharedPartsTest_HeldTuple.values(new Held(List.of(tree))));

    for (Supplier<List<Object>> emit : emits) {
      try {
        assertThat(new StormWire().send(emit.get()).size()).isPositive();
      } catch (InvalidValueException refused) {
        assertThat(refused).hasMessageContaining("larger than");
        assertThat(depth).isGreaterThan(10);
      }
    }
  }
}
