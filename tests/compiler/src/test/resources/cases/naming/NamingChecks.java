package naming;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.storm.tuple.Values;

class NamingChecks {
  void beanPrefixesAreDropped() {
    Named.Bean bean =
        Named_BeanTuple.builder().URL("u").valid(true).default_(1).wait_(2).equals_("e").build();

    assertThat(Named_BeanTuple.FIELDS).containsExactly("URL", "valid", "default", "wait", "equals");
    assertThat(assertCrosses(Named_BeanTuple.SCHEMA, bean).getDefault()).isEqualTo(1);
  }

  void prefixesStayUnlessEveryAccessorHasOne() {
    assertThat(Named_MixedTuple.FIELDS).containsExactly("getName", "island");
  }

  void aRuleSplitsWordsAndAcronyms() {
    assertThat(Named_KebabTuple.FIELDS).containsExactly("page-url-hash", "ip-v4-count");
    assertThat(Named_RestatedTuple.FIELDS).containsExactly("pageURLHash", "ipV4Count");
  }

  void theNameIsTheQualifiedClassNameUnlessGiven() {
    assertThat(Named_KebabTuple.SCHEMA.name()).isEqualTo("urls");
    assertThat(Named_MixedTuple.SCHEMA.name()).isEqualTo("naming.Named.Mixed");
  }

  void aPinnedOrderMovesPositionsAndNotARecordsComponents() {
    Named.Pinned pinned = new Named.Pinned("1", "2");

    assertThat(Named_PinnedTuple.values(pinned)).containsExactly("2", "1");
    assertThat(Named_PinnedTuple.of("2", "1")).isEqualTo(pinned);
    assertThat(Named_PinnedTuple.SCHEMA.from(new Values("2", "1"))).isEqualTo(pinned);
    assertCrosses(Named_PinnedTuple.SCHEMA, pinned);
  }

  void laterKeysOfOneNameAreNumbered() {
    assertThat(Named_ClashingTuple.Keys.RES.name()).isEqualTo("RES");
    assertThat(Named_ClashingTuple.Keys.RES_2.name()).isEqualTo("res");
    assertThat(Named_ClashingTuple.Keys.USER_ID_2.name()).isEqualTo("user_id");
  }
}
