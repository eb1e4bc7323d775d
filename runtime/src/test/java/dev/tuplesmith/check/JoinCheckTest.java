package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.onTwoWorkers;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.fixtures.Declaring.bolt;
import static dev.tuplesmith.fixtures.Declaring.spout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tuplesmith.FieldTypes;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.testing.Emit;
import dev.tuplesmith.topology.Finding;
import dev.tuplesmith.topology.Finding.Tag;
import dev.tuplesmith.topology.TopologyReport;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.bolt.JoinBolt;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseWindowedBolt.Count;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each verdict on a key is compared with what a real {@code JoinBolt} then emits. */
class JoinCheckTest {
  record User(long id) {}

  @StreamSchema
  record Click(long id, User user, Map<String, Long> tags, String page) {}

  @StreamSchema
  record Profile(long id, int number, String name) {}

  static final class Bare {
    long id;
  }

  static final class Unhashed {
    long id;

    @Override
    @SuppressWarnings("EqualsHashCode") // That is the fault.
    public boolean equals(Object other) {
      return other instanceof Unhashed that && id == that.id;
    }
  }

  record Box<V>(V value) {}

  @StreamSchema
  record Odd(Bare bare, List<Unhashed> unhashed, Object any, Box<Long> wide, Box<Integer> narrow) {}

  private static final Schema<Click> CLICK = JoinCheckTest_ClickTuple.SCHEMA;
  private static final Schema<Profile> PROFILE = JoinCheckTest_ProfileTuple.SCHEMA;

  private static JoinBolt join(String clickKey, String profileKey, String selected) {
    return new JoinBolt("clicks", clickKey)
        .join("profiles", profileKey, "clicks")
        .select(selected)
        .withTumblingWindow(Count.of(2));
  }

  private static TopologyReport check(JoinBolt join, Map<String, ?> conf) {
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("clicks", spout(CLICK.stream()::declare));
    builder.setSpout("profiles", spout(PROFILE.stream()::declare));
    builder.setBolt("join", join).globalGrouping("clicks").globalGrouping("profiles");
    builder.setBolt("sink", bolt()).shuffleGrouping("join");
    return report(builder, conf);
  }

  private static TopologyReport check(JoinBolt join) {
    return check(join, Map.of());
  }

  /** What comes of one click and one profile, in which every number is 7. */
  private static List<Emit> run(JoinBolt join) {
    try (BoltHarness bolt =
        BoltHarness.of(join)
            .input("clicks", CLICK.stream())
            .input("profiles", PROFILE.stream())
            .allowPending()
            .start()) {
      bolt.send(
          "clicks", "default", CLICK.values(new Click(7, new User(7), Map.of("id", 7L), "/")));
      bolt.send("profiles", "default", PROFILE.values(new Profile(7, 7, "Ada")));
      return bolt.emits();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"id", "tags.id"})
  void keysOfOneTypeAreJoined(String key) {
    JoinBolt join = join(key, "id", "page,profiles:name");

    assertClean(check(join));
    assertThat(run(join))
        .map(emit -> emit.tuple().getValues())
        .containsExactly(List.of("/", "Ada"));
  }

  @ParameterizedTest
  @CsvSource({
    "di, id, Did you mean 'id'?",
    "id, nubmer, Did you mean 'number'?",
    "id, number, 'it is int here, and long there'",
    "tags.id, number, 'it is int here, and long there'",
    "page, id, 'it is long here, and String there'"
  })
  void keysThatNeverMatchAreAFault(String clickKey, String profileKey, String why) {
    JoinBolt join = join(clickKey, profileKey, "page");

    assertThat(onlyFinding(check(join), Tag.JOIN_FIELD)).contains(why);
    assertThat(run(join)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"user.id, page", "id, user.id"})
  void aPathIntoARecordKillsTheJoin(String key, String selected) {
    JoinBolt join = join(key, "id", selected);

    assertThat(onlyFinding(check(join), Tag.JOIN_FIELD)).contains("only through maps");
    assertThatThrownBy(() -> run(join)).hasStackTraceContaining("ClassCastException");
  }

  private static TopologyReport joinedOn(String left, String right) {
    Schema<Odd> odd = JoinCheckTest_OddTuple.SCHEMA;
    TopologyBuilder builder = new TopologyBuilder();
    builder.setSpout("clicks", spout(odd.stream()::declare));
    builder.setSpout("profiles", spout(odd.stream()::declare));
    builder
        .setBolt("join", join(left, right, "any"))
        .globalGrouping("clicks")
        .globalGrouping("profiles");
    return report(builder);
  }

  @Test
  void aKeyNeedsAnEqualsAndAHashCode() {
    assertThat(onlyFinding(joinedOn("bare", "bare"), Tag.JOIN_FIELD))
        .contains("Bare needs an equals");
    assertThat(onlyFinding(joinedOn("unhashed", "unhashed"), Tag.JOIN_FIELD))
        .contains("Unhashed needs");
    assertClean(joinedOn("any", "any"));
    assertThat(joinedOn("any", "any").unchecked()).anyMatch(it -> it.contains("the join needs"));
  }

  @Test
  void aGenericKeyIsNamedWithThePartThatDiffers() {
    assertThat(onlyFinding(joinedOn("wide", "narrow"), Tag.JOIN_FIELD))
        .contains("it is Box of int here, and Box of long there");
  }

  @Test
  void everySelectedFieldMustBeThere() {
    assertThat(check(join("id", "id", "pgae,profiles:page,profile:name")).findings())
        .extracting(Finding::tag, Finding::field)
        .containsExactly(
            tuple(Tag.JOIN_FIELD, "pgae"),
            tuple(Tag.JOIN_FIELD, "page"),
            tuple(Tag.JOIN_FIELD, "name"));
  }

  @Test
  void aMisspeltSideIsOneFault() {
    JoinBolt join =
        new JoinBolt("clicks", "id")
            .join("profile", "id", "clicks")
            .select("page")
            .withTumblingWindow(Count.of(2));

    assertThat(onlyFinding(check(join), Tag.JOIN_FIELD)).endsWith("Did you mean 'profile'?");
  }

  @Test
  void aJoinCannotTakeTicks() {
    Map<String, Object> ticks = Map.of(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);

    assertThat(onlyFinding(check(join("id", "id", "page"), ticks), Tag.JOIN_FIELD))
        .contains("fails on ticks");
  }

  @Test
  void aSelectedRecordMeetsPlainKryoOnTheWayOut() {
    JoinBolt join = join("id", "id", "user,tags");
    Config conf = onTwoWorkers();

    assertClean(check(join));
    assertThat(onlyFinding(check(join, conf), Tag.UNWRITABLE_TYPE)).contains("FieldTypes.register");
    FieldTypes.register(conf, CLICK);
    assertClean(check(join, conf));
  }
}
