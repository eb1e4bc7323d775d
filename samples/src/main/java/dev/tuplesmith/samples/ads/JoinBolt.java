package dev.tuplesmith.samples.ads;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;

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
    bolt.on(AdViewTuple.SCHEMA, view -> views.emit(join(view)))
        .onError(
            (view, tuple, e) ->
                errors.emit(new BadLine(view.line(), String.valueOf(e.getMessage()))));
  }

  private CampaignView join(AdView view) {
    return campaigns
        .of(view.adId())
        .map(campaign -> new CampaignView(campaign, view.eventTime()))
        .orElseThrow(() -> new BadInputException("ad " + view.adId() + " is in no campaign"));
  }
}
