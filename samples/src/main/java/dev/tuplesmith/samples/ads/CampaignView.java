package dev.tuplesmith.samples.ads;

import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.StreamSchema.Naming;
import java.time.Instant;

/** A view of one of a campaign's ads. */
@StreamSchema(naming = Naming.SNAKE_CASE)
record CampaignView(Campaign campaign, Instant eventTime) {}
