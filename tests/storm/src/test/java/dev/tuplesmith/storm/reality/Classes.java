package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.all;

import dev.tuplesmith.TypeAdapter;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Keys that are plain classes, with and without an {@code equals} of their own. */
// Codecs read the fields.
@SuppressWarnings("UnusedVariable")
final class Classes {
  private Classes() {}

  /** Has no {@code equals}. */
  static final class Headers {
    final Map<String, String[]> values = new HashMap<>();

    Headers() {}

    Headers(String name, String... texts) {
      values.put(name, texts);
    }
  }

  /** Equal whatever its note. */
  static final class User {
    final int id;
    final String note;

    User(int id, String note) {
      this.id = id;
      this.note = note;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof User that && id == that.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  /** As an IDE writes it: the hash takes in an enum's identity. */
  static final class Badge {
    final Scalars.Color color;

    Badge(Scalars.Color color) {
      this.color = color;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Badge that && color == that.color;
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(color);
    }
  }

  @SuppressWarnings({"overrides", "EqualsHashCode"}) // That is its mistake.
  static final class Unhashed {
    final int id;

    Unhashed(int id) {
      this.id = id;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Unhashed that && id == that.id;
    }
  }

  static final class Cell<T> {
    final T content;

    Cell(T content) {
      this.content = content;
    }
  }

  record Request(Headers headers, Records.Name name) {}

  static final class Money {
    final long cents;

    Money(long cents) {
      this.cents = cents;
    }
  }

  static final class MoneyAdapter implements TypeAdapter<Money, Long> {
    @Override
    public Long toWire(Money money) {
      return money.cents;
    }

    @Override
    public Money fromWire(Long cents) {
      return new Money(cents);
    }
  }

  /** Equal whatever its case, which its wire form keeps. */
  static final class Domain {
    final String name;

    Domain(String name) {
      this.name = name;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Domain that && name.equalsIgnoreCase(that.name);
    }

    @Override
    public int hashCode() {
      return name.toLowerCase(Locale.ROOT).hashCode();
    }
  }

  static final class DomainAdapter implements TypeAdapter<Domain, String> {
    @Override
    public String toWire(Domain domain) {
      return domain.name;
    }

    @Override
    public Domain fromWire(String name) {
      return new Domain(name);
    }
  }

  @StreamSchema
  @Adapters(DomainAdapter.class)
  record OfAdaptedDomain(Domain key, long time) {}

  @StreamSchema
  static final class AsSchema {
    private String key;
    private long time;
  }

  @StreamSchema
  record OfHeaders(Headers key, long time) {}

  @StreamSchema
  record OfHeadersList(List<Headers> key, long time) {}

  @StreamSchema
  record OfUser(User key, long time) {}

  @StreamSchema
  record OfBadge(Badge key, long time) {}

  @StreamSchema
  record OfUnhashed(Unhashed key, long time) {}

  @StreamSchema
  record OfIntCell(Cell<Integer> key, long time) {}

  @StreamSchema
  record OfTextCell(Cell<String> key, long time) {}

  @StreamSchema
  record OfRequest(Request key, long time) {}

  @StreamSchema
  record OfMoney(Money key, long time) {}

  @StreamSchema
  @Adapters(MoneyAdapter.class)
  record OfAdaptedMoney(Money key, long time) {}

  @StreamSchema
  @Adapters(MoneyAdapter.class)
  record OfAdaptedMoneySet(Set<Money> key, long time) {}

  @StreamSchema
  record OfOpaqueHeaders(@Opaque Headers key, long time) {}

  static List<Shape> shapes() {
    return List.of(
        Shape.of(
            Classes_OfHeadersTuple.SCHEMA, () -> all(new Headers("a", "b", "c"), new Headers())),
        Shape.of(
            Classes_OfHeadersListTuple.SCHEMA,
            () -> all(List.of(new Headers("a", "b", "c")), List.of(new Headers()))),
        Shape.of(
            Classes_OfUserTuple.SCHEMA,
            () -> all(new User(1, "a"), new User(1, null), new User(2, "a"))),
        Shape.of(
            Classes_OfBadgeTuple.SCHEMA,
            () -> all(new Badge(Scalars.Color.RED), new Badge(Scalars.Color.BLUE))),
        Shape.of(Classes_OfUnhashedTuple.SCHEMA, () -> all(new Unhashed(1), new Unhashed(2))),
        Shape.of(
            Classes_OfIntCellTuple.SCHEMA, () -> all(new Cell<>(7), new Cell<>(Integer.MAX_VALUE))),
        Shape.of(Classes_OfTextCellTuple.SCHEMA, () -> all(new Cell<>("a"), new Cell<>(null))),
        Shape.of(
            Classes_OfRequestTuple.SCHEMA,
            () ->
                all(
                    new Request(new Headers(), new Records.Name("ann")),
                    new Request(new Headers(), new Records.Name("ANN")))),
        Shape.of(Classes_OfMoneyTuple.SCHEMA, () -> all(new Money(7), new Money(-7))),
        Shape.of(Classes_OfAdaptedMoneyTuple.SCHEMA, () -> all(new Money(7), new Money(-7))),
        Shape.of(
            Classes_OfAdaptedMoneySetTuple.SCHEMA,
            () -> all(Set.of(new Money(7)), Set.of(new Money(-7), new Money(8)))),
        Shape.of(Classes_OfAdaptedDomainTuple.SCHEMA, () -> all(new Domain("a"), new Domain("A"))),
        Shape.of(Classes_OfOpaqueHeadersTuple.SCHEMA, () -> all(new Headers("a"), new Headers())),
        Shape.of(Classes_AsSchemaTuple.SCHEMA, () -> all("RED", "no color", null)));
  }
}
