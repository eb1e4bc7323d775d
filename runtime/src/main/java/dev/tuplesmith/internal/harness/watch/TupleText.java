package dev.tuplesmith.internal.harness.watch;

import dev.tuplesmith.Schema;
import dev.tuplesmith.TypedValues;
import dev.tuplesmith.context.GeneralTopologyContext;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.storm.DiscreetList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.storm.tuple.Tuple;

/** What the test kit may show of a tuple, typed or not. */
public final class TupleText {
  private TupleText() {}

  /** The values, as a list shows them. */
  public static String of(Tuple tuple) {
    List<Object> values = tuple.getValues();
    if (hasUnmarkedSecrets(tuple)) {
      // A secret may be what stands in the wrong place.
      return Collections.nCopies(values.size(), Withheld.VALUE).toString();
    }
    return TypedValues.unwrap(values) != null || values instanceof DiscreetList
        ? values.toString()
        : values.stream().map(Secrets::show).toList().toString();
  }

  /** What may be passed on of Kryo's failure to write the tuple or to read it back. */
  static Throwable failureOn(Tuple tuple, RuntimeException failure) {
    if (hasUnmarkedSecrets(tuple)) {
      return Withheld.of(failure);
    }
    return TypedValues.unwrap(tuple.getValues()) != null ? failure : Withheld.ifSecret(failure);
  }

  /** Whether the stream's schema has sensitive fields, of which these values know nothing. */
  private static boolean hasUnmarkedSecrets(Tuple tuple) {
    TypedValues<?> typed = TypedValues.unwrap(tuple.getValues());
    Optional<Schema<?>> declared =
        tuple.getContext() instanceof GeneralTopologyContext context
            ? context.getSchema(tuple.getSourceComponent(), tuple.getSourceStreamId())
            : Optional.empty();
    return declared
        .filter(schema -> schema.codec().holdsSecrets())
        .filter(schema -> typed == null || !schema.equals(typed.schema()))
        .isPresent();
  }
}
