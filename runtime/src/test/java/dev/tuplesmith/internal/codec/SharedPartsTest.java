package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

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
  record Parsed(Object json) {}

  private static <T> T grown(T leaf, UnaryOperator<T> step) {
    return Stream.iterate(leaf, step).skip(40).findFirst().orElseThrow();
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
}
