package dev.tuplesmith.samples.ads;

import dev.tuplesmith.stateful.TypedWindowedBolt;
import dev.tuplesmith.stateful.WindowDefinition;
import dev.tuplesmith.topology.Outlet;
import java.time.Duration;

/**
 * Counts views by campaign and span of event time, and emits the new counts ten times a second. The
 * span is part of the key, so none ever closes: a view that is minutes late is counted like any
 * other, and the last span of a file need not wait for a later view.
 */
final class WindowBolt extends TypedWindowedBolt<CampaignView> {
  private static final long serialVersionUID = 1;

  WindowBolt() {
    super(CampaignViewTuple.SCHEMA);
  }

  @Override
  protected void define(WindowDefinition<CampaignView> bolt) {
    Outlet<WindowViews> counts = bolt.outlet(WindowViewsTuple.SCHEMA.stream());
    bolt.tumbling(Duration.ofMillis(100));
    bolt.onWindow(
        view -> new CampaignWindow(view.campaign(), Window.around(view.eventTime())),
        (key, views) ->
            counts.emit(new WindowViews(key.campaign(), key.window(), views.get().size())));
  }
}
