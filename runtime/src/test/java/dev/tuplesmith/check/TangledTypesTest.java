package dev.tuplesmith.check;

import static dev.tuplesmith.check.Checks.assertClean;
import static dev.tuplesmith.check.Checks.emitting;
import static dev.tuplesmith.check.Checks.onlyFinding;
import static dev.tuplesmith.check.Checks.report;

import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.topology.Finding.Tag;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each record refers to four others, so a walk that follows every path would never end. */
class TangledTypesTest {
  record R0<V>(V value, List<R1<V>> a, List<R2<V>> b, List<R3<V>> c, List<R4<V>> d) {}

  record R1<V>(V value, List<R2<V>> a, List<R3<V>> b, List<R4<V>> c, List<R5<V>> d) {}

  record R2<V>(V value, List<R3<V>> a, List<R4<V>> b, List<R5<V>> c, List<R6<V>> d) {}

  record R3<V>(V value, List<R4<V>> a, List<R5<V>> b, List<R6<V>> c, List<R7<V>> d) {}

  record R4<V>(V value, List<R5<V>> a, List<R6<V>> b, List<R7<V>> c, List<R8<V>> d) {}

  record R5<V>(V value, List<R6<V>> a, List<R7<V>> b, List<R8<V>> c, List<R9<V>> d) {}

  record R6<V>(V value, List<R7<V>> a, List<R8<V>> b, List<R9<V>> c, List<R10<V>> d) {}

  record R7<V>(V value, List<R8<V>> a, List<R9<V>> b, List<R10<V>> c, List<R11<V>> d) {}

  record R8<V>(V value, List<R9<V>> a, List<R10<V>> b, List<R11<V>> c, List<R12<V>> d) {}

  record R9<V>(V value, List<R10<V>> a, List<R11<V>> b, List<R12<V>> c, List<R13<V>> d) {}

  record R10<V>(V value, List<R11<V>> a, List<R12<V>> b, List<R13<V>> c, List<R14<V>> d) {}

  record R11<V>(V value, List<R12<V>> a, List<R13<V>> b, List<R14<V>> c, List<R15<V>> d) {}

  record R12<V>(V value, List<R13<V>> a, List<R14<V>> b, List<R15<V>> c, List<R16<V>> d) {}

  record R13<V>(V value, List<R14<V>> a, List<R15<V>> b, List<R16<V>> c, List<R17<V>> d) {}

  record R14<V>(V value, List<R15<V>> a, List<R16<V>> b, List<R17<V>> c, List<R18<V>> d) {}

  record R15<V>(V value, List<R16<V>> a, List<R17<V>> b, List<R18<V>> c, List<R19<V>> d) {}

  record R16<V>(V value, List<R17<V>> a, List<R18<V>> b, List<R19<V>> c, List<R20<V>> d) {}

  record R17<V>(V value, List<R18<V>> a, List<R19<V>> b, List<R20<V>> c, List<R21<V>> d) {}

  record R18<V>(V value, List<R19<V>> a, List<R20<V>> b, List<R21<V>> c, List<R22<V>> d) {}

  record R19<V>(V value, List<R20<V>> a, List<R21<V>> b, List<R22<V>> c, List<R23<V>> d) {}

  record R20<V>(V value, List<R21<V>> a, List<R22<V>> b, List<R23<V>> c, List<R0<V>> d) {}

  record R21<V>(V value, List<R22<V>> a, List<R23<V>> b, List<R0<V>> c, List<R1<V>> d) {}

  record R22<V>(V value, List<R23<V>> a, List<R0<V>> b, List<R1<V>> c, List<R2<V>> d) {}

  record R23<V>(V value, List<R0<V>> a, List<R1<V>> b, List<R2<V>> c, List<R3<V>> d) {}

  @StreamSchema
  record Sent(R0<Long> root) {}

  @StreamSchema
  record Same(R0<Long> root) {}

  @StreamSchema
  record Other(R0<String> root) {}

  @Test
  void theCheckFitsThemToAnotherSchemas() {
    Schema<Sent> sent = TangledTypesTest_SentTuple.SCHEMA;

    assertClean(report(emitting(sent, TangledTypesTest_SameTuple.SCHEMA::reads)));
    onlyFinding(
        report(emitting(sent, TangledTypesTest_OtherTuple.SCHEMA::reads)), Tag.TYPE_MISMATCH);
  }
}
