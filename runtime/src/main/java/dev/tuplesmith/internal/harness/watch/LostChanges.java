package dev.tuplesmith.internal.harness.watch;

import dev.tuplesmith.TypedValues;
import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Copies;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.apache.storm.tuple.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Finds a change that a bolt made to its own copy of an input's field, and then left behind by
 * emitting the field as it came in. A tuple holds the copy that was read from it, but a bare list
 * of values cannot.
 */
final class LostChanges implements Copies.Watcher {
  /** An input's field or a copy of one, which is known by its identity. */
  private static final class Version {
    final String field;
    final @Nullable Version source;
    final BooleanSupplier isChanged;
    final List<Version> family;
    boolean emitted;

    Version(String field, @Nullable Version source, BooleanSupplier isChanged) {
      this.field = field;
      this.source = source;
      this.isChanged = isChanged;
      family = source == null ? new ArrayList<>() : source.family;
    }
  }

  private final WorkerLink link;
  private final IdentityHashMap<Object, Version> versions = new IdentityHashMap<>();
  private final Set<Version> leftBehind = new LinkedHashSet<>();

  LostChanges(WorkerLink link) {
    this.link = link;
  }

  synchronized void watchInput(Tuple input) {
    List<?> typed = asTyped(input.getValues());
    for (int i = 0; i < input.size(); i++) {
      String field =
          "field '%s' of an input from '%s'"
              .formatted(input.getFields().get(i), input.getSourceComponent());
      Version version = new Version(field, null, () -> false);
      versions.put(input.getValue(i), version);
      versions.put(typed.get(i), version);
    }
  }

  /** Typed code sees a snapshot where untyped code sees another collection. */
  private static List<?> asTyped(List<?> values) {
    TypedValues<?> typed = TypedValues.unwrap(values);
    return typed == null ? values : fieldsOf(typed);
  }

  private static <T> List<?> fieldsOf(TypedValues<T> values) {
    return Arrays.asList(values.schema().codec().flatten(values.value()));
  }

  @Override
  public synchronized void copied(Codec<?> type, Object original, Object copy) {
    Version source = versions.get(original);
    if (source != null && !versions.containsKey(copy)) {
      Optional<ByteBuffer> before = link.bytesOf(type, copy);
      Version version =
          new Version(source.field, source, () -> !link.bytesOf(type, copy).equals(before));
      version.family.add(version);
      versions.put(copy, version);
    }
  }

  synchronized void watchEmit(List<Object> values) {
    for (Object value : asTyped(values)) {
      Version sent = versions.get(value);
      if (sent != null) {
        for (Version version = sent; version != null; version = version.source) {
          version.emitted = true;
        }
        sent.family.stream()
            .filter(copy -> !copy.emitted && copy.isChanged.getAsBoolean())
            .forEach(leftBehind::add);
      }
    }
  }

  /** A copy that was emitted after all, beside the original, is no loss. */
  synchronized List<String> take() {
    List<String> lost =
        leftBehind.stream()
            .filter(copy -> !copy.emitted)
            .map(
                copy ->
                    "A change to %s is lost. The field has a copier, so the bolt changed its own copy, and then emitted the field as it came in. Read it from the tuple itself, or emit the value that it changed. If it means to drop the change, use allowChangedInputs()."
                        .formatted(copy.field))
            .toList();
    leftBehind.clear();
    return lost;
  }
}
