package adapters;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static dev.tuplesmith.compiler.Wire.assertFieldsCross;
import static dev.tuplesmith.compiler.Wire.descriptorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.Optional;

class AdapterChecks {
  private static final Money PRICE = new Money(250);

  record Fee(Money amount) {}

  @StreamSchema
  record Sale(
      Money price, Map<String, List<Money>> taxes, Optional<Money> tip, Money[] coins, Fee fee) {}

  private static Sale sale() {
    return new Sale(
        PRICE,
        Map.of("vat", List.of(PRICE)),
        Optional.of(PRICE),
        new Money[] {PRICE},
        new Fee(PRICE));
  }

  void aPackagesAdapterAppliesAtAnyDepth() {
    assertFieldsCross(AdapterChecks_SaleTuple.SCHEMA, sale());
    assertThat(descriptorOf(AdapterChecks_SaleTuple.SCHEMA))
        .startsWith("tuplesmith 1\n")
        .endsWith(
            """
              "price" long
              "taxes" map<String,list<long>>
              "tip" long?
              "coins" array<long>
              "fee" #1
            #1 struct
              "amount" long
            """);
  }

  void anUntypedBoltSeesTheAdaptedType() {
    assertThat(AdapterChecks_SaleTuple.values(sale()).get(0)).isEqualTo(PRICE);
  }

  static final class Till {
    Money cash = PRICE;
  }

  @Adapters(Money.AsParts.class)
  @StreamSchema
  record Report(Fee fee, Sale sale, Till till) {}

  void aSchemasAdapterWinsButStopsAtANestedSchema() {
    assertFieldsCross(
        AdapterChecks_ReportTuple.SCHEMA, new Report(new Fee(PRICE), sale(), new Till()));
    assertThat(descriptorOf(AdapterChecks_ReportTuple.SCHEMA))
        .contains("\"amount\" #4\n", "\"cash\" #4?\n", "\"price\" long\n", "\"amount\" long\n");
  }

  @Adapters(Money.AsParts.class)
  interface Priced {
    Money price();
  }

  @StreamSchema
  interface Offer extends Priced {}

  void aChildKeepsItsParentsAdapters() {
    assertCrosses(AdapterChecks_OfferTuple.SCHEMA, AdapterChecks_OfferTuple.of(PRICE));
    assertThat(descriptorOf(AdapterChecks_OfferTuple.SCHEMA)).contains("\"whole\" long");
  }
}
