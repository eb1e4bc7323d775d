package dev.tuplesmith.cluster.kafka;

import dev.tuplesmith.annotations.StreamSchema;
import java.time.LocalDate;
import java.util.List;

/** Storm's own Kryo knows none of the types of channel, day and items. */
@StreamSchema
record Sale(String id, Channel channel, LocalDate day, List<String> items) {
  enum Channel {
    SHOP,
    WEB
  }

  /** Reads a message such as {@code s1 WEB 2024-02-29 tea milk}. */
  static Sale parse(String message) {
    List<String> words = List.of(message.split(" ", -1));
    return new Sale(
        words.get(0),
        Channel.valueOf(words.get(1)),
        LocalDate.parse(words.get(2)),
        words.subList(3, words.size()));
  }
}
