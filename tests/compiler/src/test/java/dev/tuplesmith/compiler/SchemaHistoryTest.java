package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaHistory;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import org.junit.jupiter.api.Test;

/** The check that users put in their build. */
class SchemaHistoryTest {
  private static final String EVENT = "@StreamSchema record Event(int id) {}";

  @Test
  void namesEachChangeThatStrandsDataAndItsWayOut() throws Exception {
    Release earlier =
        new Release(
            """
            @StreamSchema record Event(long id, String user, @Nullable String note, Level level,
                List<Item> items, Shape shape, Set<Tag> tags, List<String> names, @Opaque Date at) {}
            enum Level { LOW, HIGH }
            record Item(long cents) {}
            record Tag(String key, String value) {}
            sealed interface Shape {}
            record Dot() implements Shape {}
            record Ring() implements Shape {}
            """,
            "null");
    Release later =
        new Release(
            """
            @StreamSchema record Event(int id, String visitor, String note, Level level,
                List<Item> items, Shape shape, Set<Tag> tags, Set<String> names, @Opaque Locale at) {}
            enum Level { LOW }
            record Item(double cents) {}
            record Tag(String key) {}
            sealed interface Shape {}
            record Dot() implements Shape {}
            """,
            "null");
    earlier.recordedIn(later);

    assertThatIllegalStateException()
        .isThrownBy(later::verify)
        .withMessageContainingAll(
            "Event.id was long and is now int. Keep its type, or add a field under a new name.",
            "Event.visitor is not in stored frames. Give it a @Default, or in a record or an interface make it Optional. If it was renamed, name the old field in @StreamField(aliases = ...).",
            "Event.note may be null in stored frames. Keep it nullable or give it a @Default.",
            "Event.level may hold HIGH, which Level lost. Put it back.",
            "Event.items[].cents was long and is now double.",
            "Event.shape may hold Ring, which Shape lost.",
            "Event.tags[].value is gone, but it tells a set's elements or a map's keys apart",
            "Event.names was list<String> and is now Set<String>.",
            "Event.at was opaque(java.util.Date) and is now java.util.Locale.");
  }

  @Test
  void onlyTheFramesThatHoldWhatWasLostAreRefused() throws Exception {
    String event = "@StreamSchema record Event(Level level) {}";
    Release low = new Release(event + "enum Level { LOW, HIGH }", "new Event(Level.LOW)");
    Release high = new Release(event + "enum Level { LOW, HIGH }", "new Event(Level.HIGH)");
    Release later = new Release(event + "enum Level { LOW }", "new Event(Level.LOW)");
    low.recordedIn(later);

    assertThat(later.restore(low, StoredForm.TUPLE)).isEqualTo(later.sample());
    assertThatThrownBy(() -> later.restore(high, StoredForm.TUPLE))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("in field 'level': Event.level may hold HIGH");
  }

  @Test
  void keysThatAChangeMakesEqualAreRefusedAndNotMerged() throws Exception {
    String event = "@StreamSchema record Event(Map<Tag, Integer> counts) {}";
    Release earlier =
        new Release(
            event + "record Tag(@Nullable String key) {}",
            "new Event(Map.of(new Tag(null), 1, new Tag(\"none\"), 2))");
    Release later =
        new Release(
            event
                + "@StreamSchema interface Tag { @Default default String key() { return \"none\"; } }",
            "null");
    earlier.recordedIn(later);

    assertThatIllegalStateException()
        .isThrownBy(later::verify)
        .withMessageContaining("Event.counts[key].key has a default for null");
    assertThatThrownBy(() -> later.restore(earlier, StoredForm.TUPLE))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("Event.counts holds elements or keys that are equal in this version");
  }

  @Test
  void findsAClassThatMovedWithoutItsNameAlsoInAJar() throws Exception {
    Release later = new Release("moved", EVENT, "null");
    new Release(EVENT, "null").recordedIn(later);

    try (URLClassLoader jar = new URLClassLoader(new URL[] {later.build.jar().toUri().toURL()})) {
      assertThatIllegalStateException()
          .isThrownBy(() -> Release.runWith(jar, this::storedDataIsStillReadable))
          .withMessageContainingAll("named app.Event", "@StreamSchema(name = ...)");
    }
  }

  private void storedDataIsStillReadable() {
    SchemaHistory.verify();
  }

  @Test
  void needsAHistoryPassesOverOtherFilesAndFindsACorruptOne() throws Exception {
    Release only = new Release(EVENT, "null");
    Path history = only.build.classes().resolve("META-INF/tuplesmith/history");
    Files.writeString(Files.createDirectories(history).resolve(".gitkeep"), "");
    assertThatIllegalStateException()
        .isThrownBy(only::verify)
        .withMessageStartingWith("No schema is recorded");

    only.recordedIn(only).verify();

    Files.writeString(history.resolve("0000abcd"), "<<<<<<< HEAD");
    assertThatIllegalStateException()
        .isThrownBy(only::verify)
        .withMessageContainingAll("history/0000abcd", "Corrupt descriptor at line 1");
  }

  @Test
  void needsNoHistoryIfNoSchemaIsEverStored() throws Exception {
    URL jar =
        new Release("@StreamSchema(stored = false) record Event(int id) {}", "null")
            .build
            .jar()
            .toUri()
            .toURL();

    try (URLClassLoader alone =
        new URLClassLoader(new URL[] {jar}) {
          @Override
          public Enumeration<URL> getResources(String name) throws IOException {
            return findResources(name);
          }
        }) {
      Release.runWith(alone, () -> assertThat(SchemaHistory.verify()).isEmpty());
    }
  }

  @Test
  void reportsAVersionThatHoldsTwoNamesOfOneField() throws Exception {
    Release earlier =
        new Release(
            "@StreamSchema record Event(List<Pay> pays, String user, String login) {} record Pay(long amount, long fee) {}",
            "null");
    Release later =
        new Release(
            "@StreamSchema record Event(List<Pay> pays, @StreamField(aliases = {\"user\", \"login\"}) String visitor) {}"
                + "record Pay(@StreamField(aliases = \"amount\") long fee) {}",
            "null");
    earlier.recordedIn(later);

    assertThatIllegalStateException()
        .isThrownBy(later::verify)
        .withMessageContainingAll(
            "Event.pays[].fee could be any of the stored fields [fee, amount]",
            "Event.visitor could be any of the stored fields [user, login]");
  }

  @Test
  void holdsClassesSharedCollectionsAndAdaptersToTheSameRules() throws Exception {
    String source =
        """
        @StreamSchema @Adapters(Prices.class) record Event(Crate crate, TreeMap<String, %1$s> counts, Price price, Object any) {}
        class Crate { %1$s weight = 1; %2$s }
        class Price { %1$s cents = 2; }
        class Prices implements dev.tuplesmith.TypeAdapter<Price, %1$s> {
          public %1$s toWire(Price price) { return price.cents; }
          public Price fromWire(%1$s cents) { Price price = new Price(); price.cents = cents; return price; }
        }
        """;
    String sample =
        "new Event(new Crate(), new TreeMap<>(Map.of(\"k\", %s)), new Price(), new ArrayList<>(List.of(4)))";
    Release narrow = new Release(source.formatted("Integer", ""), sample.formatted("3"));
    Release wide =
        new Release(
            source.formatted("Long", "String added = \"new\";").replaceAll("= (\\d);", "= $1L;"),
            sample.formatted("3L"));

    narrow.recordedIn(wide);
    wide.verify();
    for (StoredForm form : StoredForm.values()) {
      assertThat(Dump.of(wide.restore(narrow, form).value()))
          .isEqualTo(Dump.of(wide.sample().value()));
    }

    wide.recordedIn(narrow);
    assertThatIllegalStateException()
        .isThrownBy(narrow::verify)
        .withMessageContainingAll(
            "Event.crate.weight was long", "Event.counts[] was long", "Event.price was long");
  }

  @Test
  void aFieldThatMayHaveBeenRenamedIsRefusedUntilTheSchemaSaysWhich() throws Exception {
    String source =
        "@StreamSchema%s record Event(int id, User user) {} final class User { int age = 3; String %s; }";
    String sample = "new Event(1, new User())";
    Release earlier = new Release(source.formatted("", "mail = \"a@b\""), sample);
    Release silent = new Release(source.formatted("", "email"), sample);
    Release explained = new Release(source.formatted("(removed = \"User.mail\")", "email"), sample);
    earlier.recordedIn(silent).recordedIn(explained);

    assertThatIllegalStateException()
        .isThrownBy(silent::verify)
        .withMessageContainingAll(
            "Event.user.mail is gone, and the schema has gained Event.user.email",
            "@StreamSchema(removed = \"User.mail\")");
    assertThatThrownBy(() -> silent.restore(earlier, StoredForm.TUPLE))
        .hasMessageContaining("Event.user.mail is gone");
    assertThat(Dump.of(explained.restore(earlier, StoredForm.TUPLE).value()))
        .isEqualTo(Dump.of(explained.sample().value()));
    assertThat(explained.verify()).containsExactly("No longer read: Event.user.mail");
  }

  @Test
  void listsWhatItCannotSeeIntoAndPassesOverWhatIsNeverStored() throws Exception {
    String event =
        "@StreamSchema record Event(List<Object> any, Part part, @Opaque Locale at) {} class Part {}";
    Release earlier = new Release(event + "@StreamSchema record Tick(long at) {}", "null");
    Release later =
        new Release(event + "@StreamSchema(stored = false) record Tick(int count) {}", "null");
    earlier.recordedIn(later);
    later.recordedIn(later);

    assertThat(later.verify())
        .containsExactly(
            "Cannot see into Event.any[]: an enum or a class that Kryo writes in it",
            "Cannot see into Event.at: opaque(java.util.Locale)",
            "Cannot see into Event.part: a subclass that Kryo writes in it");
    assertThat(later.build.classes().resolve("META-INF/tuplesmith/history"))
        .isDirectoryNotContaining(
            "glob:**/%08x".formatted(later.build.schema("app.TickTuple").fingerprint()));
  }
}
