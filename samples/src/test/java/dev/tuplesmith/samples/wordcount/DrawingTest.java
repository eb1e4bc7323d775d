package dev.tuplesmith.samples.wordcount;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.TextFile;
import dev.tuplesmith.topology.TopologyCheck;
import java.nio.file.Path;
import java.util.Map;
import org.apache.storm.generated.StormTopology;
import org.junit.jupiter.api.Test;

class DrawingTest {
  @Test
  void theManualDrawsTheDemo() {
    StormTopology demo =
        WordCountDemo.topology(new TextFile("unused", 0), new ResultFolder("unused"))
            .build(Map.of());

    assertThat(Path.of("../docs/checking.md")).content(UTF_8).contains(TopologyCheck.mermaid(demo));
  }
}
