package presence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.Schema;
import dev.tuplesmith.compiler.Wire;
import java.util.List;
import java.util.Optional;
import org.apache.storm.tuple.Values;

class PresenceChecks {
  void onlyAbstractAndDefaultAccessorsAreFields() {
    assertThat(RetryTuple.FIELDS)
        .containsExactly("budget", "attempts", "delay", "hosts", "history");
    assertThat(Retry.builder().attempts(2).build().summary()).isEqualTo("try 2");
  }

  void defaultsSeeEachOtherAndRunOnce() {
    Retry.CALLS.set(0);

    assertThat(Retry.builder().attempts(3).toValues())
        .containsExactly(30L, 3, 10L, List.of("primary"), null);
    assertThat(Retry.builder().attempts(3).delay(0).build().budget()).isZero();
    assertThat(Retry.CALLS).hasValue(1);
  }

  void aDefaultIsCheckedLikeAnyValue() {
    assertThatThrownBy(Retry.builder().attempts(1).build().hosts()::clear)
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatNullPointerException()
        .isThrownBy(() -> Retry.builder().attempts(-1).build())
        .withMessage("Retry.hosts must not be null");
  }

  void nullFromAnUntypedProducerAsksForTheDefault() {
    Retry retry = RetryTuple.SCHEMA.from(new Values(null, 2, 7L, null, null));

    assertThat(retry).isEqualTo(RetryTuple.of(14, 2, 7, List.of("primary"), Optional.empty()));
  }

  void aChildOverridesADefault() {
    assertThat(SlowRetryTuple.FIELDS).containsExactlyElementsOf(RetryTuple.FIELDS);
    assertThat(SlowRetryTuple.builder().attempts(2).build().budget()).isEqualTo(2000);
  }

  void anOptionalIsSetFromAValueOrAnOptional() {
    Retry retry = Retry.builder().attempts(1).history(List.of("a")).build();

    assertThat(retry.history()).isEqualTo(Optional.of(List.of("a")));
    assertThat(RetryTuple.builder(retry).history(Optional.empty()).build().history()).isEmpty();
  }

  void anyNullableCountsWhereItsTargetPutsIt() {
    for (Schema<?> schema :
        List.of(Nullables_MethodsTuple.SCHEMA, Nullables_ComponentsTuple.SCHEMA)) {
      assertThat(Wire.typesOf(schema))
          .containsExactly("String[]?", "String?[]?", "String?[]", "byte[]?", "String?");
    }
  }
}
