package dev.tuplesmith.topology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.fixtures.Order.Status;
import dev.tuplesmith.internal.component.grouping.KeyPart;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Users' state lies where these hashes sent it, so key-hashes.txt must never change. */
class FrozenHashTest {
  @Test
  void everyKindOfKeyHasItsPinnedHash() throws Exception {
    assertThat(hashes()).containsExactlyElementsOf(pinned());
  }

  @Test
  void theNameFormHasTheSameHashes() throws Exception {
    List<Object> values = new ArrayList<>(sample());

    assertThat(KeyedTuple.FIELDS.toList())
        .map(f -> f + " " + KeyPart.untyped(KeyedTuple.FIELDS.fieldIndex(f)).hash(values))
        .containsExactlyElementsOf(pinned());
  }

  @Test
  void aJvmWithOtherIdentityHashesAgrees() throws Exception {
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=2", // Every identity hash is 1.
                "-cp",
                System.getProperty("java.class.path"),
                FrozenHashTest.class.getName())
            .redirectErrorStream(true)
            .start();
    List<String> printed = lines(other.getInputStream());

    assertThat(other.waitFor()).as("%s", printed).isZero();
    assertThat(printed).containsSequence(pinned()).endsWith("identity 1");
  }

  /** The other JVM. */
  public static void main(String[] args) {
    hashes().forEach(System.out::println);
    System.out.println("identity " + Status.PAID.hashCode());
  }

  private static List<String> hashes() {
    List<Object> values = sample();
    return KeyedTuple.FIELDS.toList().stream()
        .map(KeyedTuple.SCHEMA::key)
        .map(key -> key.name() + " " + KeyPart.typed(key, KeyedTuple.FIELDS).hash(values))
        .toList();
  }

  private static List<Object> sample() {
    return KeyedTuple.values(Keyed.random(new Random(1)));
  }

  private static List<String> pinned() throws Exception {
    return lines(FrozenHashTest.class.getResourceAsStream("key-hashes.txt"));
  }

  private static List<String> lines(InputStream text) throws Exception {
    try (text) {
      return new String(text.readAllBytes(), UTF_8).lines().toList();
    }
  }
}
