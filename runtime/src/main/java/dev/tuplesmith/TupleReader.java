package dev.tuplesmith;

import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.storm.ExactStreams;
import dev.tuplesmith.internal.storm.MockedTuples;
import dev.tuplesmith.internal.storm.TaskCounters;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.ITuple;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.TupleImpl;
import org.apache.storm.utils.TupleUtils;
import org.jspecify.annotations.Nullable;

/** Reads one schema from tuples of any layout, and resolves positions once for each layout. */
final class TupleReader<T> {
  private static final int RECENT_SLOTS = 64;
  private static final int MAX_LAYOUTS = 4096;

  private final StructCodec<T> codec;
  private final Fields own;

  // Storm has one Fields object for each stream, so identity finds most; Trident makes new ones.
  private final @Nullable Recent[] recent = new Recent[RECENT_SLOTS];
  private final Map<Fields, Layout> layouts = new ConcurrentHashMap<>();
  private final ExactStreams exactStreams = new ExactStreams();

  private record Recent(Fields declared, Layout layout) {}

  /** Where this schema's fields are in a stream. Threads share it; a race only repeats a check. */
  private static final class Layout {
    /** For each field, or -1 if the stream lacks it. */
    final int[] positions;

    /** Whether the stream declares this schema's names in its order. */
    final boolean exact;

    /** The last schema that was found to agree with the stream's names. */
    @Nullable Schema<?> agreeing;

    Layout(Fields own, Fields declared) {
      positions =
          own.toList().stream()
              .mapToInt(name -> declared.contains(name) ? declared.fieldIndex(name) : -1)
              .toArray();
      exact = own.equals(declared);
    }
  }

  TupleReader(StructCodec<T> codec, Fields own) {
    this.codec = codec;
    this.own = own;
  }

  T read(ITuple tuple) {
    List<?> values = tuple.getValues();
    if (values instanceof TypedValues<?> typed
        && typed.schema().codec() == codec
        && !typed.isMigrated()
        && !typed.isChanged()
        && tuple.getClass() == TupleImpl.class
        && isExact((TupleImpl) tuple)) {
      return ownValue(typed);
    }
    Fields declared = tuple.getFields();
    return declared == null ? read(askByName(tuple), own, tuple) : read(values, declared, tuple);
  }

  /**
   * A unit test's mock has no fields, and answers only the getters that untyped code would call.
   */
  private List<@Nullable Object> askByName(ITuple mock) {
    List<@Nullable Object> values = new ArrayList<>();
    for (Field field : codec.fields()) {
      values.add(MockedTuples.get(mock, field.name(), field.codec().javaType()));
    }
    return values;
  }

  T read(List<?> values) {
    TypedValues<?> typed = TypedValues.unwrap(values);
    if (typed == null) {
      return read(values, own, null);
    }
    return typed.schema().codec() == codec && !typed.isChanged()
        ? ownValue(typed)
        : read(values, typed.schema().fields(), null);
  }

  private T read(List<?> values, Fields declared, @Nullable ITuple tuple) {
    Layout layout = layoutOf(declared);
    TypedValues<?> typed = TypedValues.unwrap(values);
    if (typed != null && typed.isMigrated()) {
      TaskCounters.countInput("migrated", tuple);
    }
    if (typed != null && layout.exact && typed.schema().codec() == codec && !typed.isChanged()) {
      return ownValue(typed);
    }
    return assemble(values, declared, layout, tuple);
  }

  private boolean isExact(TupleImpl tuple) {
    if (exactStreams.contains(tuple)) {
      return true;
    }
    boolean exact = layoutOf(tuple.getFields()).exact;
    if (exact) {
      exactStreams.add(tuple);
    }
    return exact;
  }

  @SuppressWarnings("unchecked") // Values with this very codec hold a T.
  private T ownValue(TypedValues<?> typed) {
    return (T) typed.value();
  }

  private T assemble(List<?> values, Fields declared, Layout layout, @Nullable ITuple tuple) {
    if (tuple instanceof Tuple stormTuple && TupleUtils.isTick(stormTuple)) {
      throw mismatch(tuple, "it is a tick tuple. Test for those first, with TupleUtils.isTick");
    }
    TypedValues<?> typed = TypedValues.unwrap(values);
    if (values.size() != declared.size()) {
      throw mismatch(
          tuple,
          "expected %d values for the fields %s, found %d%s"
              .formatted(
                  declared.size(),
                  declared,
                  values.size(),
                  typed == null ? "" : " of " + typed.schema()));
    }
    if (typed != null && typed.schema() != layout.agreeing) {
      requireAgreement(typed.schema(), declared, tuple);
      layout.agreeing = typed.schema();
    }
    @Nullable Object[] flat = new Object[layout.positions.length];
    for (int i = 0; i < flat.length; i++) {
      int position = layout.positions[i];
      if (position >= 0) {
        flat[i] = typed == null ? values.get(position) : typed.typedField(position);
      } else if (codec.fields().get(i).hasFallback()) {
        flat[i] = Field.UNSET;
      } else if (!codec.fields().get(i).isOptional()) {
        Field field = codec.fields().get(i);
        throw mismatch(
            tuple,
            "expected the field '%s' (%s), found only %s"
                .formatted(field.name(), field.codec(), declared));
      }
    }
    try {
      return codec.assemble(flat);
    } catch (RuntimeException e) {
      boolean secret =
          codec.holdsSecrets() || (typed != null ? typed.mayShowSecret() : Secrets.mayBeIn(values));
      throw refusal(tuple, secret ? Misfits.withoutValues(e) : e);
    }
  }

  private SchemaMismatchException refusal(@Nullable ITuple tuple, RuntimeException failure) {
    if (failure instanceof InvalidValueException) {
      return mismatch(tuple, "field " + failure.getMessage());
    }
    // A record's constructor refused the values.
    SchemaMismatchException refused = mismatch(tuple, failure.toString());
    refused.initCause(failure);
    return refused;
  }

  private void requireAgreement(Schema<?> carried, Fields declared, @Nullable ITuple tuple) {
    for (int i = 0; i < declared.size(); i++) {
      String name = declared.get(i);
      if (carried.fields().contains(name) && carried.fields().fieldIndex(name) != i) {
        throw mismatch(
            tuple,
            "expected the fields %s, found %s %s, which has '%s' elsewhere. Was it emitted on the wrong stream, or stored before the topology was rewired?"
                .formatted(declared, carried, carried.fields(), name));
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Identity is the quick test; resolve compares names.
  private Layout layoutOf(Fields declared) {
    int slot = System.identityHashCode(declared) & (RECENT_SLOTS - 1);
    Recent last = recent[slot];
    return last != null && last.declared == declared ? last.layout : resolve(declared, slot);
  }

  private Layout resolve(Fields declared, int slot) {
    if (layouts.size() >= MAX_LAYOUTS) {
      layouts.clear();
    }
    Layout layout = layouts.computeIfAbsent(declared, names -> new Layout(own, names));
    recent[slot] = new Recent(declared, layout);
    return layout;
  }

  private SchemaMismatchException mismatch(@Nullable ITuple tuple, String problem) {
    TaskCounters.countInput("mismatch", tuple);
    String source =
        tuple instanceof Tuple from
            ? "component '%s', stream '%s'"
                .formatted(from.getSourceComponent(), from.getSourceStreamId())
            : tuple == null ? "a list of values" : "a tuple";
    return new SchemaMismatchException("Cannot read " + codec + " from " + source + ": " + problem);
  }
}
