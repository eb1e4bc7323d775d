package program;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kit.Form;
import kit.Sample;

/** Each schema after changes that the manual allows. */
final class Changing {
  /** Has fields that were reordered, widened and added. */
  static final class Address {
    TreeMap<String, Long> visits;
    long floor;
    String street;
    String country = "unknown";
  }

  /** Was a record, and has fields that were renamed, widened and added. */
  @StreamSchema
  interface Customer {
    Address address();

    @StreamField(aliases = "user")
    String visitor();

    long id();

    @Default
    default boolean returning() {
      return true;
    }
  }

  /** Has lost fields, whose stored values a reader must step over. */
  @StreamSchema
  record Trimmed(String kept) {}

  @StreamSchema
  record Room(long number, Optional<String> wing, String house) {}

  private Changing() {}

  static Room room() {
    return new Room(7, Optional.empty(), "north");
  }

  /** A repacked value does not evolve, and a record was never stored by itself. */
  static List<Sample<?>> samples() {
    Address address = new Address();
    address.street = "High Street";
    address.floor = 3;
    address.visits = new TreeMap<>(Map.of("may", 2L));
    Customer customer =
        Changing_CustomerTuple.builder().address(address).visitor("ada").id(-7).build();
    return List.of(
        Sample.of("customer", Changing_CustomerTuple.class, customer)
            .without(Form.VALUE_IN_STATE)
            .without(Form.JAVA_SERIALIZED_VALUE)
            .without(Form.REPACKED),
        Sample.of("trimmed", Changing_TrimmedTuple.class, new Trimmed("here"))
            .without(Form.REPACKED));
  }
}
