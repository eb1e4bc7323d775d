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

  void aCopierRunsAtEmitAndForEachReader() {
    Metadata metadata = new Metadata("fetched");
    List<Object> emitted = PageTuple.builder().url("u").metadata(metadata).toValues();

    metadata.text = "changed by the sender";
    PageTuple.SCHEMA.from(emitted).metadata().text = "changed by a reader";

    assertThat(PageTuple.SCHEMA.from(emitted).metadata().text).isEqualTo("fetched");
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
