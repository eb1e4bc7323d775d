package program;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kit.Sample;

/** The folder {@code later} holds the next version of these schemas. */
final class Changing {
  static final class Address {
    String street;
    int floor;
    TreeMap<String, Integer> visits;
  }

  @StreamSchema
  record Customer(int id, String user, Address address) {}

  @StreamSchema
  record Trimmed(Shared dropped, OpenValues gone, String kept) {}

  /** A key of typed state. */
  @StreamSchema
  record Room(String house, int number) {}

  private Changing() {}

  static Room room() {
    return new Room("north", 7);
  }

  static List<Sample<?>> samples() {
    Address address = new Address();
    address.street = "High Street";
    address.floor = 3;
    address.visits = new TreeMap<>(Map.of("may", 2));
    Trimmed trimmed = new Trimmed(Shared.sample(), OpenValues.sample(), "here");
    return List.of(
        Sample.of("customer", Changing_CustomerTuple.class, new Customer(-7, "ada", address)),
        Sample.of("trimmed", Changing_TrimmedTuple.class, trimmed));
  }
}
