package dev.tuplesmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.StormWire;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** A map or a set that finds its keys in a way of its own, in a field that holds a snapshot. */
class LostLookupsTest {
  @StreamSchema
  record Page(Map<String, String> headers, Optional<List<Set<String>>> tagSets) {}

  @StreamSchema
  interface Sorted {
    SortedMap<String, String> headers();
  }

  private static SortedMap<String, String> ignoringCase() {
    SortedMap<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    headers.put("Content-Type", "text");
    return headers;
  }

  private static List<String> warningsOf(ScriptedBolt.Script script) {
    try (BoltHarness harness = ScriptedBolt.acking(script).start()) {
      ScriptedBolt.sendWord(harness);
      ScriptedBolt.sendWord(harness);
      return harness.warnings();
    }
  }

  @Test
  void isWarnedOfOnceWithItsFieldAndTheWayOut() throws IOException {
    assertThat(
            warningsOf(
                (input, bolt) ->
                    LostLookupsTest_PageTuple.values(new Page(ignoringCase(), Optional.empty()))))
        .singleElement()
        .asString()
        .contains("'headers'", "TreeMap", "declare it as a SortedMap");
    assertThat(Files.readAllLines(Path.of("target/storm.log"), StandardCharsets.ISO_8859_1))
        .filteredOn(
            line -> line.contains("'headers' (Map<String, String>) was given a java.util.TreeMap"))
        .hasSize(1);
  }

  @Test
  void alsoBehindAWrapperInsideAListAndFromAnUntypedProducer() {
    assertThat(
            warningsOf(
                (input, bolt) ->
                    LostLookupsTest_PageTuple.SCHEMA.from(
                        List.of(
                            Collections.unmodifiableMap(ignoringCase()),
                            List.of(Set.of(), ignoringCase().keySet())))))
        .satisfiesExactly(
            first -> assertThat(first).contains("'headers'"),
            second -> assertThat(second).contains("'tagSets'", "SortedSet"));
  }

  @Test
  void aMapThatFindsKeysByEqualsIsNot() {
    assertThat(
            warningsOf(
                (input, bolt) -> {
                  Map<String, String> both = Map.of("a", "", "A", "");
                  LostLookupsTest_PageTuple.of(
                      new TreeMap<>(both).descendingMap(), Optional.empty());
                  LostLookupsTest_PageTuple.of(Collections.unmodifiableMap(both), Optional.empty());
                }))
        .isEmpty();
  }

  @Test
  void aSortedFieldKeepsItsComparator() {
    List<Object> received =
        new StormWire()
            .send(LostLookupsTest_SortedTuple.builder().headers(ignoringCase()).toValues());

    assertThat(LostLookupsTest_SortedTuple.SCHEMA.from(received).headers().get("content-type"))
        .isEqualTo("text");
  }
}
