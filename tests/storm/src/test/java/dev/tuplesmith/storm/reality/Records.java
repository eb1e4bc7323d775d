package dev.tuplesmith.storm.reality;

import static dev.tuplesmith.storm.reality.Shape.all;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Keys that are records, interface schemas and sealed types. */
// Users send these types.
@SuppressWarnings("ArrayRecordComponent")
final class Records {
  private Records() {}

  record Point(int x, int y) {}

  record Painted(int id, Scalars.Color color) {}

  record Digest(byte[] bytes) {}

  record Box<T>(T content) {}

  record Trail(List<String> steps) {
    Trail {
      steps = new ArrayList<>(steps);
    }
  }

  record Route(List<String> steps) {
    Route {
      steps = List.copyOf(steps);
    }
  }

  /** Equal whatever its case. */
  record Name(String text) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Name that && text.equalsIgnoreCase(that.text);
    }

    @Override
    public int hashCode() {
      return text.toLowerCase(Locale.ROOT).hashCode();
    }
  }

  /** Equal whatever its color. */
  record Account(int id, Scalars.Color color) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Account that && id == that.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  /** Its hash differs in each JVM. */
  record Ticket(int id) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Ticket that && id == that.id;
    }

    @Override
    public int hashCode() {
      return Objects.hash(getClass(), id);
    }
  }

  sealed interface Event permits Click, PaidClick, Scroll {}

  @StreamSchema
  non-sealed interface Click extends Event {
    String page();
  }

  @StreamSchema
  non-sealed interface PaidClick extends Click, Event {
    long cents();
  }

  record Scroll(int lines) implements Event {}

  @StreamSchema
  record OfPoint(Point key, long time) {}

  @StreamSchema
  record OfPainted(Painted key, long time) {}

  @StreamSchema
  record OfDigest(Digest key, long time) {}

  @StreamSchema
  record OfIntBox(Box<Integer> key, long time) {}

  @StreamSchema
  record OfLongBox(Box<Long> key, long time) {}

  @StreamSchema
  record OfTrail(Trail key, long time) {}

  @StreamSchema
  record OfRoute(Route key, long time) {}

  @StreamSchema
  record OfName(Name key, long time) {}

  @StreamSchema
  record OfNames(List<Name> key, long time) {}

  @StreamSchema
  record OfAccount(Account key, long time) {}

  @StreamSchema
  record OfTicket(Ticket key, long time) {}

  @StreamSchema
  record OfEvent(Event key, long time) {}

  @StreamSchema
  record OfClick(Click key, long time) {}

  @StreamSchema
  record OfPaidClick(PaidClick key, long time) {}

  @StreamSchema
  record OfScroll(Scroll key, long time) {}

  static List<Shape> shapes() {
    return List.of(
        Shape.of(Records_OfPointTuple.SCHEMA, () -> all(new Point(1, 2), new Point(-1, 0))),
        Shape.of(
            Records_OfPaintedTuple.SCHEMA,
            () -> all(new Painted(1, Scalars.Color.RED), new Painted(1, Scalars.Color.BLUE))),
        Shape.of(
            Records_OfDigestTuple.SCHEMA,
            () -> all(new Digest(new byte[] {1}), new Digest(new byte[0]))),
        Shape.of(
            Records_OfIntBoxTuple.SCHEMA, () -> all(new Box<>(-7), new Box<>(Integer.MAX_VALUE))),
        Shape.of(
            Records_OfLongBoxTuple.SCHEMA, () -> all(new Box<>(-7L), new Box<>(Long.MAX_VALUE))),
        Shape.of(
            Records_OfTrailTuple.SCHEMA, () -> all(new Trail(List.of("a")), new Trail(List.of()))),
        Shape.of(
            Records_OfRouteTuple.SCHEMA,
            () -> all(new Route(List.of("a")), new Route(List.of("a", "b", "c")))),
        Shape.of(
            Records_OfNameTuple.SCHEMA,
            () -> all(new Name("ann"), new Name("ANN"), new Name("bob"))),
        Shape.of(
            Records_OfNamesTuple.SCHEMA,
            () -> all(List.of(new Name("ann")), List.of(new Name("ANN")))),
        Shape.of(
            Records_OfAccountTuple.SCHEMA,
            () -> all(new Account(1, Scalars.Color.RED), new Account(1, Scalars.Color.BLUE))),
        Shape.of(Records_OfTicketTuple.SCHEMA, () -> all(new Ticket(1), new Ticket(2))),
        Shape.of(
            Records_OfEventTuple.SCHEMA,
            () -> all(Records_ClickTuple.of("a"), paid("a"), new Scroll(3))),
        Shape.of(
            Records_OfClickTuple.SCHEMA,
            () -> all(Records_ClickTuple.of("a"), Records_ClickTuple.of("b"))),
        Shape.of(Records_OfPaidClickTuple.SCHEMA, () -> all(paid("a"), paid("b"))),
        Shape.of(Records_OfScrollTuple.SCHEMA, () -> all(new Scroll(3), new Scroll(4))));
  }

  private static PaidClick paid(String page) {
    return Records_PaidClickTuple.builder().page(page).cents(5).build();
  }
}
