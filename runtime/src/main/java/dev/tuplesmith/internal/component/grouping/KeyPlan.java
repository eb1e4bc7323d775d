package dev.tuplesmith.internal.component.grouping;

import dev.tuplesmith.Key;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.component.Declared;
import dev.tuplesmith.internal.component.Input;
import dev.tuplesmith.internal.component.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.apache.storm.tuple.Fields;
import org.jspecify.annotations.Nullable;

/**
 * How {@code byKey} hashes the tuples of one input: which fields, and as which types. A worker
 * follows it and the check judges it. It is frozen, since state stays on the task that it picks.
 */
public final class KeyPlan {
  private final List<String> fields;
  private final Fields declared;
  private final Map<String, Key<?>> conversions = new HashMap<>();

  /**
   * Makes the plan.
   *
   * @param keys one for each field, or none if the grouping was given only names
   * @param consumer asked only where there are no keys
   */
  public KeyPlan(List<String> fields, List<Key<?>> keys, Input input, Supplier<Declared> consumer) {
    this.fields = fields;
    declared = input.fields();
    if (keys.isEmpty()) {
      // All that may read the input count, not only the one that is picked for it.
      List<Reading> readers =
          consumer.get().readings().stream()
              .filter(reading -> reading.admits(input) && reading.fits(input))
              .toList();
      fields.forEach(
          field ->
              agreedKey(readers, field)
                  .or(() -> sourcesKey(input, field))
                  .ifPresent(this::convertTo));
    } else {
      keys.forEach(this::convertTo);
    }
  }

  private void convertTo(Key<?> key) {
    conversions.put(key.name(), key);
  }

  /** The key whose type a field's values are converted to. Null if they are hashed as they come. */
  public @Nullable Key<?> conversionOf(String field) {
    return conversions.get(field);
  }

  /** What hashes a tuple's values, from any thread. The input must have all the key's fields. */
  public ToIntFunction<List<?>> hasher() {
    KeyPart[] parts = fields.stream().map(this::partOf).toArray(KeyPart[]::new);
    return values -> {
      int hash = 1;
      for (KeyPart part : parts) {
        hash = 31 * hash + part.hash(values);
      }
      return hash;
    };
  }

  private KeyPart partOf(String field) {
    Key<?> key = conversionOf(field);
    return key == null ? KeyPart.untyped(declared.fieldIndex(field)) : KeyPart.typed(key, declared);
  }

  public static boolean holdsOpaque(Key<?> key) {
    return key.field().codec().reachable().stream().anyMatch(Codec::isOpaque);
  }

  /** Empty unless the readers agree on one type, with nothing opaque. */
  private static Optional<Key<?>> agreedKey(List<Reading> readers, String field) {
    List<Key<?>> keys =
        readers.stream()
            .filter(reading -> reading.schema().fields().contains(field))
            .<Key<?>>map(reading -> reading.schema().key(field))
            .toList();
    boolean agree = keys.stream().map(KeyPlan::typeOf).distinct().count() == 1;
    return agree && !holdsOpaque(keys.get(0)) ? Optional.of(keys.get(0)) : Optional.empty();
  }

  /** Empty where values hash soundly as they come, so that typing their source moves no key. */
  private static Optional<Key<?>> sourcesKey(Input input, String field) {
    return Optional.ofNullable(input.schema().get())
        .filter(schema -> schema.fields().contains(field))
        .<Key<?>>map(schema -> schema.key(field))
        .filter(key -> KeyHash.needsItsType(key.field().codec()));
  }

  private static List<?> typeOf(Key<?> key) {
    return key.field().codec().reachable().stream()
        .map(part -> List.of(part.kind(), part.javaType()))
        .toList();
  }
}
