package open;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static dev.tuplesmith.compiler.Wire.assertFieldsCross;
import static dev.tuplesmith.compiler.Wire.descriptorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import java.net.InetAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

class OpenChecks {
  @SuppressWarnings({"rawtypes", "serial"})
  static class Json extends HashMap {}

  @StreamSchema
  @SuppressWarnings("rawtypes")
  interface Loose {
    Object one();

    Map<String, Object> parsed();

    List raw();

    List<?> unknown();

    Object[] array();

    Optional<?> maybe();

    Json json();
  }

  @SuppressWarnings("unchecked")
  void looseTypesNeedNoRegistration() {
    Json json = new Json();
    json.put("depth", List.of(1, 2L));

    assertCrosses(
        OpenChecks_LooseTuple.SCHEMA,
        OpenChecks_LooseTuple.of(
            7,
            Map.of("a", List.of(1.5)),
            List.of("r"),
            List.of('u'),
            new Object[] {null, 1L},
            Optional.of("m"),
            json));
    assertThat(descriptorOf(OpenChecks_LooseTuple.SCHEMA))
        .endsWith(
            """
              "one" any
              "parsed" map<String,any?>
              "raw" list<any?>
              "unknown" list<any?>
              "array" open<array<any?>>
              "maybe" any?
              "json" anymap<any?,any?>
            """);
  }

  interface Command {}

  @StreamSchema
  record Stop(String reason) implements Command {}

  static class Animal {
    String name = "Rex";
  }

  @StreamSchema
  static class Dog extends Animal {
    int tricks = 3;
  }

  @StreamSchema
  record Envelope(@Open List<Command> commands, Animal animal) {}

  void aSubclassOrAnImplementationArrivesWhole() {
    Envelope sent = new Envelope(List.of(new Stop("done")), new Dog());

    assertThat(assertFieldsCross(OpenChecks_EnvelopeTuple.SCHEMA, sent).animal())
        .isInstanceOf(Dog.class);
  }

  static sealed class Vehicle {
    int wheels = 4;
  }

  static final class Van extends Vehicle {
    int load = 900;
  }

  @StreamSchema
  record Garage(List<Vehicle> parked) {}

  void aSealedClassIsACaseBesideItsSubclasses() {
    Garage received =
        assertFieldsCross(
            OpenChecks_GarageTuple.SCHEMA, new Garage(List.of(new Vehicle(), new Van())));

    assertThat(received.parked()).hasExactlyElementsOfTypes(Vehicle.class, Van.class);
  }

  @StreamSchema
  interface Shared {
    ArrayList<List<String>> rows();

    SortedMap<String, Long> counts();

    EnumSet<TimeUnit> units();

    Collection<Optional<String>> notes();
  }

  void aConcreteCollectionIsSharedAndComesBackMutable() {
    ArrayList<List<String>> rows = new ArrayList<>(List.of(new ArrayList<>(List.of("a"))));
    Shared sent =
        OpenChecks_SharedTuple.of(
            rows,
            new TreeMap<>(Map.of("k", 1L)),
            EnumSet.of(TimeUnit.DAYS),
            List.of(Optional.empty()));
    Shared received = assertCrosses(OpenChecks_SharedTuple.SCHEMA, sent);
    received.rows().get(0).add("b");

    assertThat(sent.rows()).isSameAs(rows);
    assertThat(received.rows()).containsExactly(List.of("a", "b"));
  }

  @StreamSchema
  record BuiltIn(
      URI link,
      InetAddress host,
      ByteBuffer bytes,
      Timestamp at,
      OptionalInt port,
      List<OptionalDouble> scores) {}

  void builtInTypesNeedNoNewFormat() {
    BuiltIn sent =
        new BuiltIn(
            URI.create("urn:a"),
            InetAddress.getLoopbackAddress(),
            ByteBuffer.wrap(new byte[] {1}),
            new Timestamp(5),
            OptionalInt.of(80),
            List.of(OptionalDouble.empty(), OptionalDouble.of(1)));

    assertCrosses(OpenChecks_BuiltInTuple.SCHEMA, sent);
    assertThat(descriptorOf(OpenChecks_BuiltInTuple.SCHEMA)).startsWith("tuplesmith 1\n");
    assertThat(OpenChecks_BuiltInTuple.values(sent).get(4)).isEqualTo(80);
  }
}
