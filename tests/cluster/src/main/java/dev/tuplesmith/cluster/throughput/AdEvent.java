package dev.tuplesmith.cluster.throughput;

import dev.tuplesmith.annotations.StreamSchema;

/** The event of the Yahoo streaming benchmark: seven strings, three of them UUIDs. */
@StreamSchema
interface AdEvent {
  String userId();

  String pageId();

  String adId();

  String adType();

  String eventType();

  String eventTime();

  String ipAddress();
}
