package inheritance;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.compiler.Wire;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import library.Address;
import library.Payment;
import library.Tracked;
import library.TrackedTuple;

class InheritanceChecks {
  private final Tracked tracked = TrackedTuple.of("t", null, Arrays.asList(1L, null), null, 2);

  void aDiamondHasEachFieldOnceWithItsStrictestType() {
    assertThat(Family_DiamondTuple.FIELDS)
        .containsExactly("root-id", "shared", "left", "right", "own");
    assertThat(Wire.typesOf(Family_DiamondTuple.SCHEMA)).startsWith("String", "String");
    assertCrosses(Family_DiamondTuple.SCHEMA, Family_DiamondTuple.of("a", "b", 1, 2, 3));
  }

  void genericAccessorsTakeTheirArguments() {
    assertThat(Wire.typesOf(Family_BatchedTuple.SCHEMA))
        .containsExactly("List<UUID?>", "Map<List<UUID?>, List<UUID?>?>", "UUID?[]");
  }

  void anAccessorThatAChildImplementsIsNoField() {
    assertThat(Family_FixedTuple.FIELDS).containsExactly("shared", "left");
  }

  void aParentFromAJarKeepsItsOrderNamesAndNullness() {
    assertThat(Family_FromJarTuple.FIELDS)
        .containsExactly(
            "trace_id",
            "agent",
            "hops",
            "baggage",
            "x-zone",
            "key",
            "renames",
            "homeAddress",
            "payment",
            "cause");
    assertThat(Wire.typesOf(Family_FromJarTuple.SCHEMA))
        .startsWith("String", "String?", "List<long?>", "byte[]?", "int", "String?");
  }

  void typesFromAJarCross() {
    Family.FromJar value =
        Family_FromJarTuple.builder(tracked)
            .renames(Map.of())
            .homeAddress(new Address("High St", null, Collections.singleton(null)))
            .payment(new Payment.Voucher(null))
            .cause(tracked)
            .build();

    assertCrosses(Family_FromJarTuple.SCHEMA, value);
    assertThat(TrackedTuple.SCHEMA.from(Family_FromJarTuple.values(value))).isEqualTo(tracked);
  }

  void aRecordExtendsTheSchemaThatItImplements() {
    List<Object> span = Family_SpanTuple.builder(tracked).agent("curl").spanId(9).toValues();

    assertThat(Family_SpanTuple.FIELDS).startsWith("trace_id").endsWith("x-zone", "spanId");
    assertThat(TrackedTuple.SCHEMA.from(span).agent()).isEqualTo("curl");
  }
}
