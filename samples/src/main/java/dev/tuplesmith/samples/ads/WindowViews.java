package dev.tuplesmith.samples.ads;

import dev.tuplesmith.annotations.StreamSchema;

/** Views to add to a campaign's window. Several may come for one window. */
@StreamSchema
record WindowViews(Campaign campaign, Window window, long views) {}
