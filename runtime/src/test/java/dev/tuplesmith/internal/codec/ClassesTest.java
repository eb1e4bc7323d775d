package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.codec.factory.Codecs;
import dev.tuplesmith.internal.codec.value.Limits;
import dev.tuplesmith.wire.InvalidValueException;
import dev.tuplesmith.wire.WireFormatException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

@NullUnmarked // As users' classes mostly are.
@SuppressWarnings({"UnusedVariable", "ArrayRecordComponent"}) // Fields are there to be sent.
class ClassesTest {
  private final Frames frames = new Frames();

  static class Base<K> {
    private K key;
    private int version;
  }

  static final class Account extends Base<Long> {
    private enum State {
      OPEN,
      CLOSED
    }

    private static final class Entry {
      private final double amount;
      private final char code;

      Entry(double amount, char code) {
        this.amount = amount;
        this.code = code;
      }
    }

    private final String owner;
    private final List<Entry> entries = new ArrayList<>();
    private State state = State.OPEN;
    private String version;
    private Integer limit;
    private Date opened;
    private Optional<String> note;
    private transient String cache = "made by a constructor";

    Account(String owner) {
      this.owner = owner;
    }
  }

  @StreamSchema
  record Holder(Account account) {}

  @StreamSchema
  static class Node {
    String name;
    List<Node> children = new ArrayList<>();
    Node next;
    transient int made = 1;

    private Node() {}

    Node(String name) {
      this.name = name;
    }
  }

  static final class Empty {}

  record Span(long from, String unit, int[] marks) {}

  @StreamSchema
  static final class Odd {
    List<Empty> empties;
    Span span;
  }

  private static Account account() {
    Account account = new Account("Ünal");
    ((Base<Long>) account).key = -7L;
    ((Base<Long>) account).version = 3;
    account.version = "three";
    account.state = Account.State.CLOSED;
    account.entries.add(new Account.Entry(1.5, 'x'));
    account.entries.add(null);
    account.opened = new Timestamp(1_000_123);
    account.note = Optional.empty();
    return account;
  }

  private Account send(Account account) {
    return ((Holder) frames.read(frames.write(ClassesTest_HolderTuple.values(new Holder(account)))))
        .account();
  }

  @Test
  void everyFieldArrivesWhateverItsAccess() {
    Account arrived = send(account());

    assertThat(arrived).usingRecursiveComparison().ignoringFields("cache").isEqualTo(account());
    assertThat(((Base<Long>) arrived).version).isEqualTo(3);
    assertThat(arrived.opened).isExactlyInstanceOf(Timestamp.class);
    assertThat(arrived.entries).isExactlyInstanceOf(ArrayList.class);
  }

  @Test
  void aNullOptionalIsNotAnEmptyOne() {
    assertThat(send(new Account("a")).note).isNull();
    assertThat(send(account()).note).isEmpty();
  }

  @Test
  void onlyAConstructorWithoutArgumentsRuns() {
    Node node = (Node) frames.read(frames.write(ClassesTest_NodeTuple.values(new Node("a"))));

    assertThat(node.made).isEqualTo(1);
    assertThat(send(account()).cache).isNull();
  }

  @Test
  void aClassWithNoFieldsAndARecordInAClassArrive() {
    Odd odd = new Odd();
    odd.empties = List.of(new Empty(), new Empty());
    odd.span = new Span(4, null, new int[] {1});

    Odd arrived = (Odd) frames.read(frames.write(ClassesTest_OddTuple.values(odd)));

    assertThat(arrived.empties).hasSize(2).doesNotContainNull();
    assertThat(arrived.span).usingRecursiveComparison().isEqualTo(odd.span);
  }

  @Test
  void anObjectIsSharedWithinAWorker() {
    Account account = account();

    assertThat(ClassesTest_HolderTuple.values(new Holder(account)).get(0)).isSameAs(account);
  }

  @Test
  void aCopySharesNothingAndAnObjectHeldTwiceBecomesTwo() {
    Node twice = new Node("twice");
    Node root = new Node("root");
    root.children.addAll(List.of(twice, twice));

    Node copy = ClassesTest_NodeTuple.SCHEMA.copy(root);

    assertThat(copy).usingRecursiveComparison().isEqualTo(root);
    assertThat(copy.children.get(0)).isNotSameAs(twice).isNotSameAs(copy.children.get(1));
  }

  @Test
  void aClassWithoutEqualsIsComparedHashedAndShownByContent() {
    StructCodec<Holder> codec = ClassesTest_HolderTuple.SCHEMA.codec();
    Holder other = new Holder(account());
    other.account().limit = 1;

    assertThat(codec.equal(new Holder(account()), new Holder(account()))).isTrue();
    assertThat(codec.equal(new Holder(account()), other)).isFalse();
    assertThat(codec.hash(new Holder(account()))).isEqualTo(codec.hash(new Holder(account())));
    assertThat(codec.show(other)).contains("owner=Ünal", "Entry[amount=1.5, code=x]");
  }

  @Test
  void aCycleIsRefusedWithItsPath() {
    Node root = new Node("root");
    root.children.addAll(List.of(new Node("leaf"), new Node("child")));
    root.children.get(1).next = root;

    assertThatThrownBy(() -> frames.write(ClassesTest_NodeTuple.values(root)))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageStartingWith("Node.children[1].next.children: the value is cyclic");
    assertThatThrownBy(() -> ClassesTest_NodeTuple.SCHEMA.copy(root))
        .hasMessageStartingWith("Node.children[1].next: the value is cyclic");
    assertThatThrownBy(() -> ClassesTest_NodeTuple.SCHEMA.codec().hash(root))
        .isInstanceOf(InvalidValueException.class);
    assertThat(ClassesTest_NodeTuple.SCHEMA.codec().show(root)).contains("cyclic");
  }

  @Test
  void aCycleThroughALargeValueIsFoundBeforeItFillsTheHeap() {
    Node root = new Node("x".repeat(1 << 20));
    root.next = root;

    long taken =
        Frames.allocatedBy(
            () ->
                assertThatThrownBy(() -> frames.write(ClassesTest_NodeTuple.values(root)))
                    .hasMessageContaining("cyclic"));

    assertThat(taken).isLessThan(64 << 20);
  }

  @Test
  void aSenderRefusesTheDepthThatAReaderWould() {
    Node deepest = chain(Limits.MAX_DEPTH);

    assertThat(frames.read(frames.write(ClassesTest_NodeTuple.values(deepest))))
        .isInstanceOf(Node.class);
    assertThatThrownBy(
            () -> frames.write(ClassesTest_NodeTuple.values(chain(Limits.MAX_DEPTH + 1))))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContainingAll("Node.next.next", "deeper than 2500");
  }

  private static Node chain(int length) {
    Node head = null;
    for (int i = 0; i < length; i++) {
      Node node = new Node("n");
      node.next = head;
      head = node;
    }
    return head;
  }

  @Test
  @SuppressWarnings("unchecked") // To put in what does not belong.
  void anElementOfTheWrongClassIsRefusedWithItsPath() {
    Account account = account();
    ((List<Object>) (List<?>) account.entries).add("text");

    assertThatThrownBy(() -> send(account))
        .isInstanceOf(InvalidValueException.class)
        .hasMessage("Holder.account.entries[2]: expected Entry, found String \"text\"");
  }

  @Test
  void aSubclassOfTheSchemaItselfIsRefusedNotSliced() {
    class Special extends Node {
      Special() {
        super("special");
      }
    }

    assertThatThrownBy(() -> ClassesTest_NodeTuple.values(new Special()))
        .isInstanceOf(InvalidValueException.class)
        .hasMessageContaining("whose own fields would be lost");
  }

  @Test
  void aLoadedClassThatDiffersFromItsDescriptorIsRefused() {
    Field amount =
        Field.required("amount", Codecs.scalar(Double.class)).declaredAs("amount", "double");
    Field code = Field.required("code", Codecs.scalar(Character.class)).declaredAs("code", "char");

    assertThat(staleness(amount)).contains("gained the fields [code]");
    assertThat(staleness(amount, code, code.declaredAs("sign", "char")))
        .contains("lost the field sign");
    assertThat(staleness(amount.declaredAs("amount", "float"), code))
        .contains("amount is now double");
  }

  private String staleness(Field... compiled) {
    Codec<Object> codec = Codecs.plainClass(Account.Entry.class, () -> List.of(compiled));
    return org.junit.jupiter.api.Assertions.assertThrows(
            WireFormatException.class, () -> frames.encode(codec, new Account.Entry(1, 'a')))
        .getMessage();
  }
}
