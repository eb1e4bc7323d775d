package dev.tuplesmith.samples.ads;

/** What views are counted by. */
record CampaignWindow(Campaign campaign, Window window) {}
