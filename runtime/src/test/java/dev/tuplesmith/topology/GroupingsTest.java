package dev.tuplesmith.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tuplesmith.Key;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Order.Status;
import dev.tuplesmith.fixtures.WordCountTuple;
import dev.tuplesmith.fixtures.WordTuple;
import dev.tuplesmith.topology.Edge.Grouper;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.api.Test;

class GroupingsTest {
  private static final Edge IDS = new Edge(new Fields("id"));

  @StreamSchema
  record Narrow(int id) {}

  @StreamSchema
  interface Page {
    String url();

    @Default
    default String site() {
      return url().substring(0, url().indexOf('/'));
    }
  }

  @StreamSchema
  record Anything(@Opaque Object id) {}

  @Test
  void picksTheTaskOfFieldsGroupingWhereverThatIsSound() {
    Random random = new Random(84);
    List<String> sound = new ArrayList<>(KeyedTuple.FIELDS.toList());
    sound.removeAll(Keyed.UNSOUND);
    sound.forEach(field -> assertSameAsStorm(List.of(field), random));
    for (int round = 0; round < 40; round++) {
      Collections.shuffle(sound, random);
      assertSameAsStorm(sound.subList(0, 2 + random.nextInt(4)), random);
    }
  }

  /** Task ids come unsorted and with gaps, and the untyped stream has its fields in any order. */
  private static void assertSameAsStorm(List<String> key, Random random) {
    String[] names = key.toArray(String[]::new);
    List<Integer> tasks = random.ints(1 + random.nextInt(40), 1, 999).distinct().boxed().toList();
    List<String> shuffled = new ArrayList<>(KeyedTuple.FIELDS.toList());
    Collections.shuffle(shuffled, random);
    Edge typed = new Edge(KeyedTuple.FIELDS, tasks);
    Edge untyped = new Edge(new Fields(shuffled), tasks);
    Grouper storm = untyped.fieldsGrouping(names);
    List<Grouper> onTyped =
        List.of(typed.custom(byKeys(key)), typed.custom(Groupings.byKey(names)));
    List<Grouper> onUntyped =
        List.of(untyped.custom(byKeys(key)), untyped.custom(Groupings.byKey(names)));
    for (int i = 0; i < 20; i++) {
      List<Object> values = KeyedTuple.values(Keyed.random(random));
      List<Object> plain = KeyedTuple.FIELDS.select(untyped.fields(), values);
      int expected = storm.taskOf(plain);
      assertThat(onTyped).as("%s", key).map(g -> g.taskOf(values)).containsOnly(expected);
      assertThat(onUntyped).as("%s", key).map(g -> g.taskOf(plain)).containsOnly(expected);
    }
  }

  private static CustomStreamGrouping byKeys(List<String> names) {
    return Groupings.byKey(
        KeyedTuple.SCHEMA.key(names.get(0)),
        names.stream().skip(1).map(KeyedTuple.SCHEMA::key).toArray(Key<?>[]::new));
  }

  @Test
  void convertsNumbersToTheDeclaredTypeWhereStormWouldSplitThem() {
    Grouper storm = IDS.fieldsGrouping("id");
    Grouper byKey = IDS.custom(Groupings.byKey(KeyedTuple.Keys.ID));
    int ofLong = storm.taskOf(new Values(-7L));

    assertThat(storm.taskOf(new Values(-7))).isNotEqualTo(ofLong);
    assertThat(List.<Object>of(-7L, -7, (short) -7, -7.0, new BigDecimal("-7.00")))
        .map(id -> byKey.taskOf(new Values(id)))
        .containsOnly(ofLong);
    assertThat(byKey.taskOf(GroupingsTest_NarrowTuple.values(new Narrow(-7)))).isEqualTo(ofLong);
  }

  @Test
  void convertsInsideCollectionsAndFromEnumNames() {
    Edge edge = new Edge(new Fields("path", "history"));
    Grouper byKey = edge.custom(Groupings.byKey(KeyedTuple.Keys.PATH, KeyedTuple.Keys.HISTORY));

    assertThat(byKey.taskOf(new Values(List.of(-1, -2), List.of("PAID"))))
        .isEqualTo(byKey.taskOf(new Values(List.of(-1L, -2L), List.of(Status.PAID))))
        .isEqualTo(
            edge.fieldsGrouping("path", "history")
                .taskOf(new Values(List.of(-1L, -2L), List.of("PAID"))));
  }

  @Test
  void nullGoesWhereTheDefaultThatItStandsForGoes() {
    Edge edge = new Edge(new Fields("site", "url"));
    Grouper byKey = edge.custom(Groupings.byKey(GroupingsTest_PageTuple.Keys.SITE));

    assertThat(byKey.taskOf(new Values(null, "a.example/x")))
        .isEqualTo(edge.fieldsGrouping("site").taskOf(new Values("a.example", "a.example/y")));
  }

  @Test
  void aParentsKeyGroupsItsChildsStream() {
    Edge edge = new Edge(WordCountTuple.FIELDS);
    List<Object> values = WordCountTuple.values(WordCountTuple.of("tea", 3));

    assertThat(edge.custom(Groupings.byKey(WordTuple.Keys.WORD)).taskOf(values))
        .isEqualTo(edge.fieldsGrouping("word").taskOf(values));
  }

  @Test
  void aKeyThatDoesNotFitIsSentOnForItsConsumerToReport() {
    Grouper byKey = IDS.custom(Groupings.byKey(KeyedTuple.Keys.ID));
    Values nothing = new Values((Object) null);
    List<Object> wrongStream = WordTuple.values(WordTuple.of("seven"));

    assertThat(List.of(new Values("seven"), new Values(0.5), nothing, new Values(), wrongStream))
        .map(byKey::taskOf)
        .containsOnly(IDS.fieldsGrouping("id").taskOf(nothing));
  }

  @Test
  void recordsThatAreEqualByTheirOwnRuleShareATask() {
    Grouper byKey = new Edge(new Fields("host")).custom(Groupings.byKey(KeyedTuple.Keys.HOST));

    assertThat(byKey.taskOf(new Values(new Keyed.Host("A.example"))))
        .isEqualTo(byKey.taskOf(new Values(new Keyed.Host("a.EXAMPLE"))));
  }

  @Test
  void aRecordsOwnHashIsNotUsedIfItHoldsAnEnum() {
    record Moves(List<Status> steps) {
      @Override
      public int hashCode() {
        return Objects.hash(steps);
      }
    }

    assertThat(IDS.custom(Groupings.byKey("id")).taskOf(new Values(new Moves(List.of(Status.NEW)))))
        .isEqualTo(IDS.fieldsGrouping("id").taskOf(new Values(List.of("NEW"))));
  }

  @Test
  void theNameFormConvertsToTheTypeThatTheConsumerReads() {
    Schema<Narrow> narrow = GroupingsTest_NarrowTuple.SCHEMA;
    Consumer<BoltDefinition> reads = bolt -> bolt.on(narrow, in -> {});
    Consumer<BoltDefinition> readsElsewhere = bolt -> bolt.on(narrow, in -> {}).fromStream("other");
    Consumer<BoltDefinition> readsAnything =
        bolt -> bolt.on(GroupingsTest_AnythingTuple.SCHEMA, in -> {});
    int ofInt = IDS.fieldsGrouping("id").taskOf(new Values(-7));
    int ofLong = IDS.fieldsGrouping("id").taskOf(new Values(-7L));

    assertThat(List.of(reads, readsElsewhere, readsAnything, reads.andThen(readsAnything)))
        .map(consumer -> IDS.into(Bolts.of(consumer)).custom(Groupings.byKey("id")))
        .map(byName -> byName.taskOf(new Values(-7L)))
        .containsExactly(ofInt, ofLong, ofLong, ofLong);
  }

  @Test
  void theNameFormGroupsAnyObject() {
    Grouper byName = IDS.custom(Groupings.byKey("id"));
    Grouper storm = IDS.fieldsGrouping("id");

    assertThat(byName.taskOf(GroupingsTest_AnythingTuple.values(new Anything(Status.PAID))))
        .isEqualTo(storm.taskOf(new Values("PAID")));
    assertThat(byName.taskOf(new Values(Locale.FRANCE)))
        .isEqualTo(storm.taskOf(new Values(Locale.FRANCE)));
  }

  @Test
  void refusesAKeyThatItCannotHashAlikeEverywhere() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Groupings.byKey(GroupingsTest_AnythingTuple.SCHEMA.key("id")))
        .withMessageContainingAll("Anything.id holds an opaque value", "byKey(\"id\")");
  }

  @Test
  void refusesNoFieldAndARepeatedOne() {
    assertThatIllegalArgumentException().isThrownBy(Groupings::byKey).withMessageEndingWith("[]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Groupings.byKey(WordTuple.Keys.WORD, WordCountTuple.Keys.WORD))
        .withMessageEndingWith("[word, word]");
  }

  @Test
  void namesTheStreamThatLacksTheField() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> IDS.custom(Groupings.byKey(WordTuple.Keys.WORD)))
        .withMessage("Cannot group by 'word': component 'source', stream 'default' has only [id]");
  }
}
