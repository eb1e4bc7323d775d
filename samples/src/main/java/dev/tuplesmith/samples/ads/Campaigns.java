package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.TextFile;
import java.io.Serializable;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The campaign of each ad. It travels with the topology. */
@FunctionalInterface
interface Campaigns extends Serializable {
  /** One line of the table, as JSON has it. */
  @StreamSchema(naming = StreamSchema.Naming.SNAKE_CASE)
  record Row(
      @JsonDeserialize(using = Label.class) String adId,
      @JsonDeserialize(using = Label.class) String campaignId,
      @JsonDeserialize(contentUsing = Label.class) Optional<String> campaignName) {}

  Optional<Campaign> of(String adId);

  /** For events that come with no table: each ad is a campaign of its own. */
  static Campaigns oneForEachAd() {
    return adId -> Optional.of(new Campaign(adId, adId));
  }

  /**
   * Reads JSON Lines with {@code ad_id}, {@code campaign_id} and perhaps {@code campaign_name}.
   *
   * @throws BadInputException at the first bad line, since any gap here would skew every count
   */
  static Campaigns read(TextFile file) {
    Map<String, Campaign> byAd = new HashMap<>();
    Map<String, Campaign> byId = new HashMap<>();
    long number = 0;
    try (Stream<String> lines = file.open()) {
      for (String line : lines.toList()) {
        number++;
        if (!line.isBlank()) {
          Row row = Json.read(line, Row.class);
          String id = row.campaignId();
          Campaign campaign = new Campaign(id, row.campaignName().orElse(id));
          put(byId, "campaign", folded(id), campaign);
          put(byAd, "ad", row.adId(), campaign);
        }
      }
    } catch (BadInputException e) {
      throw new BadInputException(file.path() + ", line " + number + ": " + e.getMessage());
    }
    if (byAd.isEmpty()) {
      throw new BadInputException(file.path() + " lists no campaign");
    }
    return adId -> Optional.ofNullable(byAd.get(adId));
  }

  /** Ids that differ only in case, width or a last period are likely to be one, mistyped. */
  private static String folded(String id) {
    return Normalizer.normalize(id, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceFirst("\\.$", "");
  }

  private static void put(Map<String, Campaign> table, String kind, String key, Campaign campaign) {
    Campaign earlier = table.putIfAbsent(key, campaign);
    if (earlier != null && !earlier.equals(campaign)) {
      throw new BadInputException(
          "%s %s is listed with both %s and %s".formatted(kind, key, earlier, campaign));
    }
  }
}
