package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;
import static dev.tuplesmith.check.Schemas.WORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.topology.Finding.Tag;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.storm.Config;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.validation.ConfigValidation;
import org.junit.jupiter.api.Test;

class SettingsCheckTest {
  private static String refusal(Map<String, Object> conf) {
    TopologyBuilder builder = emitting(WORD);
    builder.setBolt("state", new Checks.Stateful()).shuffleGrouping("source");
    builder.setBolt("script", new Checks.Script()).shuffleGrouping("source");
    return onlyFinding(report(builder, conf), Tag.INVALID_SETTING);
  }

  @Test
  void stormsOwnValidationRuns() {
    Map.<String, Object>of(
            Config.TOPOLOGY_STATE_KRYO_REGISTER,
            List.of(Map.of("a.Money", "a.MoneySerializer")),
            Config.TOPOLOGY_WORKERS,
            "two",
            Config.TOPOLOGY_MAX_SPOUT_PENDING,
            -1)
        .forEach(
            (key, value) -> {
              assertThatThrownBy(() -> ConfigValidation.validateTopoConf(Map.of(key, value)))
                  .isInstanceOf(IllegalArgumentException.class);
              assertThat(refusal(Map.of(key, value))).contains("Storm refuses the setting " + key);
            });
  }

  @Test
  void aSettingMustBeJson() {
    assertThat(refusal(Map.of("app.id", new UUID(1, 2)))).contains("app.id", "JSON");
  }

  @Test
  void aBatchMustFitItsQueueTwice() {
    assertThat(refusal(Map.of(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, 501)))
        .contains("(501) is more than half of topology.transfer.buffer.size (1000)");
    assertThat(refusal(Map.of(Config.TOPOLOGY_PRODUCER_BATCH_SIZE, 20_000)))
        .contains("topology.executor.receive.buffer.size");
    assertClean(report(emitting(WORD), Map.of(Config.TOPOLOGY_TRANSFER_BATCH_SIZE, 500)));
  }

  @Test
  void aClassThatATaskLoadsMustExistAndFit() {
    assertThat(refusal(Map.of(Config.TOPOLOGY_STATE_PROVIDER, "a.Gone")))
        .contains("'state'", "not on the class path");
    assertThat(refusal(Map.of(Config.TOPOLOGY_MULTILANG_SERIALIZER, "a.Gone")))
        .contains("'script'");
    assertThat(refusal(Map.of(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of("java.lang.String"))))
        .contains("which is no ITaskHook");
  }
}
