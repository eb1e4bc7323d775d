package dev.tuplesmith.samples.ads;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.testing.BoltHarness;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.TypedBolt;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class CampaignTest {
  private static final class Renaming extends TypedBolt {
    @Override
    protected void define(BoltDefinition bolt) {
      bolt.on(
          CampaignViewTuple.SCHEMA,
          view -> view.campaign().setFieldValue(Campaign.Field.NAME, "Coffee"));
    }
  }

  @Test
  void theHarnessReportsAChangeToAThriftStruct() {
    CampaignView view = new CampaignView(new Campaign("tea", "Tea"), Instant.EPOCH);
    try (BoltHarness bolt =
        BoltHarness.of(new Renaming()).input(CampaignViewTuple.SCHEMA).start()) {
      assertThatThrownBy(() -> bolt.send(CampaignViewTuple.SCHEMA, view))
          .hasMessageStartingWith("Field 'campaign' of stream 'default' was changed in an input");
    }
  }
}
