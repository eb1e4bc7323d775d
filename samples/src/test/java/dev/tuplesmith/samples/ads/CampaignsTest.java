package dev.tuplesmith.samples.ads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignsTest {
  @Test
  void readsTheTable() {
    Campaigns campaigns = Campaigns.read(TextFile.of("data/campaigns.jsonl"));

    assertThat(campaigns.of("tea-2")).contains(new Campaign("tea", "Thé vert"));
    assertThat(campaigns.of("shoe-9")).isEmpty();
  }

  @Test
  void refusesAnEmptyTable(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("campaigns.jsonl"));

    assertThatThrownBy(() -> Campaigns.read(TextFile.of(file.toString())))
        .hasMessage(file + " lists no campaign");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"ad_id":"a","campaign_id":"y"}                     | ad a is listed with both x and y
          {"ad_id":"b","campaign_id":"x","campaign_name":"X"} | campaign x is listed with both x and x (X)
          {"ad_id":"b","campaign_id":"X."}                    | campaign x is listed with both x and X.
          {"ad_id":"b"}                                       | campaign_id: it is required, but is missing
          [1]                                                 | not a JSON object
          """)
  void refusesABadRow(String row, String cause, @TempDir Path folder) throws IOException {
    Path file = folder.resolve("campaigns.jsonl");
    Files.writeString(file, "{\"ad_id\":\"a\",\"campaign_id\":\"x\"}\n\n" + row);

    assertThatThrownBy(() -> Campaigns.read(TextFile.of(file.toString())))
        .isInstanceOf(BadInputException.class)
        .hasMessage(file + ", line 3: " + cause);
  }
}
