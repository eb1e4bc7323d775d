package dev.tuplesmith.internal.codec;

import static dev.tuplesmith.fixtures.ThriftField.CHILDREN;
import static dev.tuplesmith.fixtures.ThriftField.COLORS;
import static dev.tuplesmith.fixtures.ThriftField.NEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.fixtures.ThriftChoice;
import dev.tuplesmith.fixtures.ThriftColor;
import dev.tuplesmith.fixtures.ThriftField;
import dev.tuplesmith.fixtures.ThriftTree;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.apache.thrift.TException;
import org.apache.thrift.TSerializer;
import org.apache.thrift.protocol.TCompactProtocol;
import org.junit.jupiter.api.Test;

class ThriftTest {
  private static final Codec<ThriftTree> TREE = Codecs.thrift(ThriftTree.class);
  private static final Codec<ThriftChoice> CHOICE = Codecs.thrift(ThriftChoice.class);

  private final Frames frames = new Frames();

  @Test
  void aStructIsThriftsOwnCompactBytes() throws TException {
    ThriftTree tree = ThriftTree.named("é😀").with(CHILDREN, List.of(ThriftTree.named("")));

    assertThat(frames.open(frames.encode(TREE, tree)).readBytes())
        .isEqualTo(new TSerializer(new TCompactProtocol.Factory()).serialize(tree));
    assertThat(frames.send(TREE, tree)).isEqualTo(tree);
  }

  @Test
  void aUnionComesBackWithALoneSurrogateToo() {
    for (ThriftChoice choice :
        List.of(
            new ThriftChoice(ThriftField.COLOR, ThriftColor.BLUE),
            new ThriftChoice(ThriftField.NAME, "cut \uD83D"))) {
      assertThat(frames.send(CHOICE, choice)).isEqualTo(choice);
    }
  }

  @Test
  void theSenderRefusesWhatCouldNotBeRead() {
    assertUnsent(TREE, new ThriftTree(), "Required field 'name'");
    assertUnsent(CHOICE, new ThriftChoice(), "no set value");
    assertUnsent(
        TREE,
        ThriftTree.named("a").with(CHILDREN, Collections.singletonList(null)),
        "Thrift cannot write this ThriftTree");
  }

  @Test
  void aCyclicValueIsNeitherWrittenNorHashed() {
    ThriftTree direct = ThriftTree.named("a");
    ThriftTree throughList = ThriftTree.named("b");

    for (ThriftTree cyclic :
        List.of(direct.with(NEXT, direct), throughList.with(CHILDREN, List.of(throughList)))) {
      assertUnsent(TREE, cyclic, "cyclic");
      assertThatThrownBy(() -> TREE.hash(cyclic)).isInstanceOf(InvalidValueException.class);
    }
  }

  @Test
  void senderAndReceiverAgreeOnTheDepth() throws TException {
    ThriftTree deepest = ThriftTree.named("leaf").with(COLORS, Set.of(ThriftColor.RED));
    for (int depth = 2; depth < Limits.MAX_MESSAGE_DEPTH; depth++) {
      deepest = ThriftTree.named("").with(NEXT, deepest);
    }
    ThriftTree tooDeep = ThriftTree.named("").with(NEXT, deepest);

    assertThat(frames.send(TREE, deepest)).isEqualTo(deepest);
    assertUnsent(TREE, tooDeep, "deeper than 200");
    assertUnread(
        new TSerializer(new TCompactProtocol.Factory()).serialize(tooDeep), "deeper than 200");
  }

  @Test
  void anUnknownFieldOfEndlessListsIsNotFollowed() {
    assertUnread(HexFormat.of().parseHex("99" + "19".repeat(100_000)), "deeper than 200");
  }

  @Test
  void nestedClaimsDoNotMultiply() {
    // Each level is the field 'children', with a list that claims 2^20 structs.
    byte[] claims = Arrays.copyOf(HexFormat.of().parseHex("59fc808040".repeat(90)), 1_100_000);

    long allocated = Frames.allocatedBy(() -> assertUnread(claims, "claim more elements"));

    assertThat(allocated).isLessThan(20L * claims.length);
  }

  @Test
  void aFalseLengthOrLeftoverBytesAreRefused() {
    assertUnread(HexFormat.of().parseHex("18ffffffff07"), "Thrift cannot read a ThriftTree");
    assertUnread(HexFormat.of().parseHex("18000000"), "ends before its bytes do");
  }

  @Test
  void theHashIsThriftsOwnWhereThatIsSound() {
    ThriftTree tree = ThriftTree.named("a").with(CHILDREN, List.of(ThriftTree.named("b")));
    ThriftChoice choice = new ThriftChoice(ThriftField.COLOR, ThriftColor.RED);

    assertThat(TREE.hash(tree)).isEqualTo(tree.hashCode());
    assertThat(CHOICE.hash(choice)).isEqualTo(choice.hashCode());
  }

  @Test
  void anEnumInAContainerIsHashedByItsValue() {
    ThriftTree colored = ThriftTree.named("a").with(COLORS, Set.of(ThriftColor.values()));
    int ofColored = (1 ^ 'a') + (3 ^ (3 + 7)) + 6;

    assertThat(TREE.hash(colored)).isEqualTo(ofColored);
    assertThat(TREE.hash(ThriftTree.named("b").with(CHILDREN, List.of(colored))))
        .isEqualTo((1 ^ 'b') + (5 ^ (31 + ofColored)) + 6);
    assertThat(TREE.hash(colored.with(ThriftField.WEIGHT, 0))).isEqualTo(ofColored);
  }

  private void assertUnsent(Codec<?> codec, Object value, String problem) {
    assertThatThrownBy(() -> frames.encode(codec, value))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining(problem);
  }

  private void assertUnread(byte[] compact, String problem) {
    WireReader in = frames.open(frames.forge(out -> out.writeBytes(compact, compact.length)));

    assertThatThrownBy(() -> TREE.read(in))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining(problem);
  }
}
