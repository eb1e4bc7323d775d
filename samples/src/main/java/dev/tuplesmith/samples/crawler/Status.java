package dev.tuplesmith.samples.crawler;

/** What has become of a page. */
public enum Status {
  DISCOVERED,
  FETCHED,
  ERROR
}
