package dev.tuplesmith.samples.ads;

import dev.tuplesmith.samples.common.LineSource;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Events for a hundred ads in ten campaigns, the same on every run. As in real traffic, they are a
 * little out of order, a few are minutes late, and a few are cut off.
 */
record GeneratedEvents(long size) implements LineSource {
  private static final long START = Instant.parse("2026-01-01T00:00:00Z").toEpochMilli();
  private static final List<String> AD_TYPES =
      List.of("banner", "modal", "sponsored-search", "mail", "mobile");
  private static final List<String> EVENT_TYPES = List.of("view", "click", "purchase");
  private static final String EVENT =
      "{\"user_id\":\"%s\",\"page_id\":\"%s\",\"ad_id\":\"ad-%s%s\",\"ad_type\":\"%s\","
          + "\"event_type\":\"%s\",\"event_time\":\"%s\",\"ip_address\":\"192.0.2.%s\"}";

  /** An ad's first digit is its campaign. */
  static Campaigns campaigns() {
    return adId -> {
      String id = "campaign-" + adId.charAt("ad-".length());
      return Optional.of(new Campaign(id, id));
    };
  }

  @Override
  public Stream<String> open() {
    return LongStream.range(0, size).mapToObj(GeneratedEvents::event);
  }

  private static String event(long index) {
    SplittableRandom random = new SplittableRandom(index);
    long delay = random.nextInt(random.nextInt(100) == 0 ? 300_000 : 2_000);
    String event =
        EVENT.formatted(
            new UUID(random.nextLong(), random.nextLong()),
            new UUID(random.nextLong(), random.nextLong()),
            random.nextInt(10),
            random.nextInt(10),
            AD_TYPES.get(random.nextInt(AD_TYPES.size())),
            EVENT_TYPES.get(random.nextInt(EVENT_TYPES.size())),
            START + index - delay,
            random.nextInt(1, 255));
    return index % 10_000 == 9_999 ? event.substring(0, event.length() / 2) : event;
  }
}
