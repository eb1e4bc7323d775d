package dev.tuplesmith.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a generated value makes of the objects in it, in its toString, equals and hashCode. */
@SuppressWarnings("ArrayRecordComponent")
class ContentTest {
  sealed interface Proof {}

  record Login(String user, String password) implements Proof {
    @Override
    public String toString() {
      return user + ":***";
    }
  }

  record Pin(int digits) implements Proof {
    @Override
    public final String toString() {
      return "****";
    }
  }

  record Token(byte[] bytes, Optional<Login> owner) implements Proof {}

  @StreamSchema
  interface Attempt {
    Login login();

    Map<Pin, List<Proof>> proofs();

    @Opaque
    Object salt();

    Object who();
  }

  @StreamSchema
  record Decorated(int[] numbers) {
    @Override
    public String toString() {
      return "<" + ContentTest_DecoratedTuple.SCHEMA.codec().show(this) + ">";
    }
  }

  @StreamSchema
  interface Holder {
    Decorated decorated();
  }

  static class Counter {
    int[] counts;

    Counter(int count) {
      counts = new int[] {count};
    }
  }

  @StreamSchema
  interface Counted {
    Counter one();

    Set<Counter> many();
  }

  @Test
  void aRecordsOwnTextIsUsedAndArraysShowTheirContent() {
    Login login = new Login("ann", "secret");
    List<Proof> proofs = List.of(login, new Token(new byte[] {1, 2}, Optional.of(login)));

    assertThat(
            ContentTest_AttemptTuple.of(
                login,
                Map.of(new Pin(1234), proofs),
                new int[] {3},
                List.of(new Decorated(new int[] {4}))))
        .hasToString(
            "Attempt[login=ann:***, proofs={****=[ann:***, Token[bytes=[1, 2], owner=ann:***]]}, salt=[3], who=[<Decorated[numbers=[4]]>]]");
  }

  @Test
  void aRecordsOwnTextMayBuildOnItsCodecs() {
    assertThat(ContentTest_HolderTuple.of(new Decorated(new int[] {1})))
        .hasToString("Holder[decorated=<Decorated[numbers=[1]]>]");
  }

  @Test
  void aClassWithoutEqualsGoesByItsFields() {
    assertThat(counted(1, 2))
        .isEqualTo(counted(1, 2))
        .hasSameHashCodeAs(counted(1, 2))
        .isNotEqualTo(counted(0, 2))
        .isNotEqualTo(counted(1, 0))
        .doesNotHaveSameHashCodeAs(counted(0, 2))
        .hasToString("Counted[one=Counter[counts=[1]], many=[Counter[counts=[2]]]]");
  }

  private static Counted counted(int one, int other) {
    return ContentTest_CountedTuple.of(new Counter(one), Set.of(new Counter(other)));
  }
}
