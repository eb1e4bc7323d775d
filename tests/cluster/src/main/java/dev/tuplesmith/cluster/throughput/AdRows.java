package dev.tuplesmith.cluster.throughput;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** Varied ad events, each as its seven strings. */
public final class AdRows {
  private static final int ROWS = 4096;
  private static final List<String> AD_TYPES =
      List.of("banner", "modal", "sponsored-search", "mail", "mobile");
  private static final List<String> EVENT_TYPES = List.of("view", "click", "purchase");

  private final String[][] rows;

  /** Makes up the events. */
  public AdRows(Random random) {
    rows = Stream.generate(() -> row(random)).limit(ROWS).toArray(String[][]::new);
  }

  /** An event: its user, page, ad, ad type, event type, time and address. */
  public String[] get(long number) {
    return rows[(int) (number % ROWS)];
  }

  /** The campaign that an ad belongs to. */
  public static long campaignOf(String adId) {
    return Math.floorMod(adId.hashCode(), 100);
  }

  private static String[] row(Random random) {
    return new String[] {
      uuid(random),
      uuid(random),
      uuid(random),
      AD_TYPES.get(random.nextInt(AD_TYPES.size())),
      EVENT_TYPES.get(random.nextInt(EVENT_TYPES.size())),
      Long.toString(1_700_000_000_000L + random.nextInt(86_400_000)),
      "10." + random.nextInt(256) + "." + random.nextInt(256) + "." + random.nextInt(256)
    };
  }

  private static String uuid(Random random) {
    return new UUID(random.nextLong(), random.nextLong()).toString();
  }
}
