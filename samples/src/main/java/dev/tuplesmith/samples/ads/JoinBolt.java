package dev.tuplesmith.samples.ads;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.util.Optional;

/** Finds the campaign of each view. A view of an unknown ad goes to the error stream. */
final class JoinBolt extends TypedBolt {
  private static final long serialVersionUID = 1;

  private final Campaigns campaigns;

  JoinBolt(Campaigns campaigns) {
    this.campaigns = campaigns;
  }

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<CampaignView> views = bolt.outlet(CampaignViewTuple.SCHEMA.stream());
    Outlet<BadLine> errors = bolt.outlet(BadLine.stream());
    bolt.on(
        AdViewTuple.SCHEMA,
        view -> {
          Optional<Campaign> campaign = campaigns.of(view.adId());
          if (campaign.isPresent()) {
            views.emit(new CampaignView(campaign.get(), view.eventTime()));
          } else {
            errors.emit(new BadLine(view.line(), "ad " + view.adId() + " is in no campaign"));
          }
        });
  }
}
