package dev.tuplesmith.storm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.storm.fixtures.Chain;
import dev.tuplesmith.storm.fixtures.EmbeddedStorm;
import dev.tuplesmith.storm.fixtures.Feed;
import dev.tuplesmith.storm.fixtures.Sink;
import dev.tuplesmith.storm.fixtures.Step;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.tuple.Tuple;
import org.junit.jupiter.api.Test;

class DebugLogTest {
  @StreamSchema
  @SuppressWarnings("SensitiveInToString") // Storm must not use the record's own.
  record Login(String user, @Sensitive String password) {}

  @Test
  void stormLogsEachTupleWithoutItsSensitiveFields() throws Exception {
    Feed feed =
        Feed.typed(DebugLogTest_LoginTuple.SCHEMA, List.of(new Login("logged-user", "hunter2")));
    Sink sink = new Sink();
    Step pass = new Step(DebugLogTest_LoginTuple.FIELDS, Tuple::getValues);

    try (var running =
        EmbeddedStorm.run(
            new Chain(feed).then("pass", pass).into(sink), Map.of(Config.TOPOLOGY_DEBUG, true))) {
      assertThat(sink.take(1).get(0).getString(1)).isEqualTo("hunter2");
      feed.acked().take();
    }

    assertThat(Files.readString(Path.of("target/storm.log"), ISO_8859_1).lines())
        .noneMatch(line -> line.contains("hunter2"))
        .filteredOn(line -> line.contains("[logged-user, <hidden>]"))
        .anyMatch(line -> line.contains("Emitting"))
        .anyMatch(line -> line.contains("TRANSFERRING"))
        .anyMatch(line -> line.contains("Processing received"))
        .anyMatch(line -> line.contains("BOLT ack"));
  }
}
