package dev.tuplesmith.samples.ads;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.tuplesmith.topology.BoltDefinition;
import dev.tuplesmith.topology.Outlet;
import dev.tuplesmith.topology.TypedBolt;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.tuple.Tuple;

/**
 * Counts views by campaign and event-time window, and emits the new counts each second, or sooner
 * when a batch is full.
 *
 * <p>No window ever closes, so a late view is added to its own window like any other. Storm's
 * windowed bolts would drop it, and would hold the last window back until a later event came.
 */
final class WindowBolt extends TypedBolt {
  /** Held tuples count against {@code topology.max.spout.pending}, so stay well below that. */
  static final int BATCH_SIZE = 1000;

  private static final long serialVersionUID = 1;

  private record Held(CampaignWindow key, Tuple tuple) {}

  @Override
  protected void define(BoltDefinition bolt) {
    Outlet<WindowViews> counts = bolt.outlet(WindowViewsTuple.SCHEMA.stream());
    List<Held> batch = new ArrayList<>();
    Runnable flush = () -> flush(batch, counts, bolt.collector());

    bolt.onManual(
        CampaignViewTuple.SCHEMA,
        (view, tuple) -> {
          Window window = Window.around(view.eventTime());
          batch.add(new Held(new CampaignWindow(view.campaign(), window), tuple));
          if (batch.size() == BATCH_SIZE) {
            flush.run();
          }
        });
    bolt.onTick(Duration.ofSeconds(1), flush::run);
  }

  /** Each count is anchored to its views, so no line is done until the report has counted it. */
  private static void flush(
      List<Held> batch, Outlet<WindowViews> counts, OutputCollector collector) {
    batch.stream()
        .collect(groupingBy(Held::key, mapping(Held::tuple, toList())))
        .forEach(
            (key, views) -> {
              counts.emitAnchored(
                  views, new WindowViews(key.campaign(), key.window(), views.size()));
              views.forEach(collector::ack);
            });
    batch.clear();
  }
}
