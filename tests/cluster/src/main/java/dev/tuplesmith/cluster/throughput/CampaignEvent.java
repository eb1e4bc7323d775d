package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.annotations.StreamSchema;

/** An event with the campaign that its ad belongs to. */
@StreamSchema
interface CampaignEvent extends AdEvent {
  long campaign();
}
