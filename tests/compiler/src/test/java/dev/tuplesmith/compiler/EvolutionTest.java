package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.wire.WireFormatException;
import org.junit.jupiter.api.Test;

/** A later release reads what an earlier one stored, in each stored form. */
class EvolutionTest {
  @Test
  void fieldsAreReorderedRemovedRenamedAddedAndWidened() throws Exception {
    assertEvolves(
        new Release(
            """
            @StreamSchema
            record Event(int id, String user, String page, String referrer) {}
            """,
            "new Event(-7, \"ann\", \"/home\", \"/search\")"),
        new Release(
            """
            @StreamSchema(removed = "referrer")
            interface Event {
              @StreamField(aliases = "user")
              String visitor();

              String page();

              long id();

              Optional<String> campaign();

              @Default
              default boolean landing() {
                return page().equals("/home");
              }
            }
            """,
            "EventTuple.builder().visitor(\"ann\").page(\"/home\").id(-7).landing(true).build()"));
  }

  @Test
  void atEveryDepth() throws Exception {
    String event =
        """
        @StreamSchema
        record Event(Map<String, List<Item>> byName, Set<Item> set, Item[] array, Map<Item, Item> map) {
          Event(Item i) { this(Map.of("k", List.of(i)), Set.of(i), new Item[] {i}, Map.of(i, i)); }
        }
        """;
    assertEvolves(
        new Release(
            event + "record Item(String sku, short count, @Nullable Item part) {}",
            "new Event(new Item(\"a\", (short) 1, new Item(\"b\", (short) 2, null)))"),
        new Release(
            event
                + """
                record Item(Optional<Item> part, Optional<UUID> batch, int count,
                    @StreamField(aliases = {"code", "sku"}) String id) {
                  Item(String id, int count, Item part) {
                    this(Optional.ofNullable(part), Optional.empty(), count, id);
                  }
                }
                """,
            "new Event(new Item(\"a\", 1, new Item(\"b\", 2, null)))"));
  }

  @Test
  void aClassEvolvesByTheNamesOfItsFields() throws Exception {
    assertEvolves(
        new Release(
            """
            @StreamSchema class Event {
              private int id = 7;
              private String dropped = "x";
              private List<Item> items = List.of(new Item());
              private Object extra = Map.of("k", List.of(1L));
            }
            class Item { private String sku = "a"; private short count = 2; }
            """,
            "new Event()"),
        new Release(
            """
            class Base { long id; }
            @StreamSchema(removed = "dropped") class Event extends Base {
              private Object extra;
              private LinkedList<Item> items;
              private String added = "initial";

              Event filled() {
                id = 7;
                extra = Map.of("k", List.of(1L));
                items = new LinkedList<>(List.of(new Item(2, "a")));
                return this;
              }
            }
            class Item {
              private final int count;
              @StreamField(aliases = "sku") private final String code;

              Item(int count, String code) { this.count = count; this.code = code; }
            }
            """,
            "new Event().filled()"));
  }

  @Test
  void aRecordBecomesAClassAndBack() throws Exception {
    Release asRecord =
        new Release(
            "@StreamSchema record Event(String user, List<String> tags) {}",
            "new Event(\"ann\", List.of(\"t\"))");
    Release asClass =
        new Release(
            """
            @org.jspecify.annotations.NullMarked @StreamSchema final class Event {
              private final List<String> tags;
              private final String user;

              Event(String user, List<String> tags) { this.user = user; this.tags = tags; }
            }
            """,
            "new Event(\"ann\", List.of(\"t\"))");

    assertEvolves(asRecord, asClass);
    assertEvolves(asClass, asRecord);
  }

  @Test
  void numbersWidenAndNullsMeetDefaults() throws Exception {
    assertEvolves(
        new Release(
            """
            @StreamSchema record Event(byte a, int b, float c, long d, int[] e, long[] f,
                Set<Integer> g, @Nullable Integer h, int i) {}
            """,
            """
            new Event((byte) -1, Integer.MIN_VALUE, 0.1f, Long.MAX_VALUE, new int[] {-2},
                new long[] {3}, Set.of(4), null, 5)
            """),
        new Release(
            """
            @StreamSchema interface Event {
              float a(); double b(); double c(); java.math.BigDecimal d(); long[] e(); Long[] f();
              Set<Long> g(); @Default default long h() { return 9; } @Nullable Long i();
            }
            """,
            """
            EventTuple.builder().a(-1).b(Integer.MIN_VALUE).c(0.1f)
                .d(java.math.BigDecimal.valueOf(Long.MAX_VALUE)).e(new long[] {-2})
                .f(new Long[] {3L}).g(Set.of(4L)).h(9).i(5L).build()
            """));
  }

  @Test
  void constantsAndCasesAreAddedAndReordered() throws Exception {
    String event = "@StreamSchema record Event(List<Level> levels, List<Shape> shapes) {}";
    String sample =
        "new Event(List.of(Level.LOW, Level.MID), List.of(new Square(2), new Dot(), new Ring(3)))";
    assertEvolves(
        new Release(
            event
                + """
                enum Level { LOW, MID }
                sealed interface Shape permits Dot, Ring, Square {}
                record Dot() implements Shape {}
                record Ring(int size) implements Shape {}
                record Square(int size) implements Shape {}
                """,
            sample),
        new Release(
            event
                + """
                enum Level { MID, HIGH, LOW }
                sealed interface Shape permits Square, Arc, Ring, Dot {}
                record Arc(int size) implements Shape {}
                record Square(long size) implements Shape {}
                record Ring(int size) implements Shape {}
                record Dot(Optional<String> label) implements Shape {
                  Dot() { this(Optional.empty()); }
                }
                """,
            sample));
  }

  @Test
  void theClassMovesWithItsNameKept() throws Exception {
    assertEvolves(
        new Release("@StreamSchema record Event(int id) {}", "new Event(1)"),
        new Release(
            "moved",
            "@StreamSchema(name = \"app.Event\") record Event(long id) {}",
            "new Event(1)"));
  }

  @Test
  void anUnrecordedVersionIsRefusedAndEachRecordedOneIsRead() throws Exception {
    Release first = new Release("@StreamSchema record Event(int a, int b) {}", "new Event(1, 2)");
    Release second = new Release("@StreamSchema record Event(int b, int a) {}", "new Event(2, 1)");

    for (StoredForm form : StoredForm.values()) {
      assertThatThrownBy(() -> second.restore(first, form))
          .isInstanceOf(WireFormatException.class)
          .hasMessageContainingAll(
              "%08x".formatted(first.sample().schema().fingerprint()), "record that build's");
    }
    assertEvolves(first, second);
    // A rollback is the same in reverse.
    assertEvolves(second, first);
  }

  private static void assertEvolves(Release earlier, Release later) throws Exception {
    earlier.recordedIn(later);

    later.verify();
    for (StoredForm form : StoredForm.values()) {
      assertSameContent(later.sample(), later.restore(earlier, form));
    }
  }

  private static <T> void assertSameContent(TypedValues<T> expected, TypedValues<?> restored) {
    assertThat(restored.schema()).isSameAs(expected.schema());
    assertThat(expected.schema().codec().equal(expected.value(), expected.schema().from(restored)))
        .as("%s has the content of %s", restored, expected)
        .isTrue();
  }
}
