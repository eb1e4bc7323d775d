package opaque;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.compiler.Wire;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

class OpaqueChecks {
  void aNamedSerializerNeedsNoRegistration() {
    Page received = new Wire<>(PageTuple.SCHEMA).send(PageTuple.of("u", new Metadata("fetched")));

    assertThat(received.metadata().text).isEqualTo("fetched");
  }

  void aCopierServesTheSchemasCopy() {
    Page page = PageTuple.of("u", new Metadata("fetched"));

    PageTuple.SCHEMA.copy(page).metadata().text = "changed";

    assertThat(page.metadata().text).isEqualTo("fetched");
  }

  void theTopologysKryoWritesAnyOtherClass() {
    Anything value =
        AnythingTuple.builder()
            .any(7L)
            .bounded("b")
            .plain(1)
            .bits(BitSet.valueOf(new long[] {5}))
            .raw(new ArrayList<>(List.of("r")))
            .build();

    assertCrosses(AnythingTuple.SCHEMA, value, BitSet.class);
  }

  void opaqueFieldsAreNoKeys() {
    assertThat(AnythingTuple.Keys.class.getFields()).extracting("name").containsExactly("PLAIN");
  }
}
