package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.internal.json.JsonForm;
import java.util.List;
import java.util.Map;
import org.apache.storm.utils.Utils;
import org.junit.jupiter.api.Test;

/** Cases that extend one another. By name, one child stands before its parent and one after. */
class SealedCasesTest {
  sealed interface Event permits Click, PaidClick, AuditedClick {}

  @StreamSchema
  non-sealed interface Click extends Event {
    String page();
  }

  @StreamSchema
  non-sealed interface PaidClick extends Click, Event {
    long cents();
  }

  @StreamSchema
  non-sealed interface AuditedClick extends PaidClick, Event {
    String auditor();
  }

  @StreamSchema
  record Log(Event last, List<Event> all) {}

  private final Click click = SealedCasesTest_ClickTuple.of("/");
  private final PaidClick paid = SealedCasesTest_PaidClickTuple.of("/", 5);
  private final AuditedClick audited = SealedCasesTest_AuditedClickTuple.of("/", 5, "tax");
  private final Log log = new Log(paid, List.of(click, paid, audited));
  private final TypedValues<Log> values = SealedCasesTest_LogTuple.values(log);

  @Test
  void aValueTravelsAsItsMostSpecificCase() {
    Frames frames = new Frames();
    assertThat(values.value()).isEqualTo(log);
    assertThat(frames.read(frames.write(values))).isEqualTo(log);
    assertThat(Utils.javaDeserialize(Utils.javaSerialize(values), TypedValues.class).value())
        .isEqualTo(log);
  }

  @Test
  void jsonNamesTheMostSpecificCase() {
    assertThat(JsonForm.object(values.schema().codec(), log))
        .containsEntry("last", Map.of("PaidClick", Map.of("page", "/", "cents", 5L)));
  }
}
