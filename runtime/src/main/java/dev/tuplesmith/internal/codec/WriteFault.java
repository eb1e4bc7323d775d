package dev.tuplesmith.internal.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.tuplesmith.internal.codec.value.DeepStack;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.codec.value.Secrets;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.InvalidValueException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the place in a value at which writing failed. It writes the parts again, one by one, so
 * that a good value pays nothing to keep track.
 */
public final class WriteFault {
  /** Each step writes all that is below it, and no message shows so long a path. */
  private static final int MAX_STEPS = 1600;

  private record Part(String step, Codec<@Nullable Object> type, @Nullable Object value) {}

  private final Kryo kryo;
  private final Deque<Part> path = new ArrayDeque<>();
  private RuntimeException failure;

  private WriteFault(Kryo kryo, RuntimeException failure) {
    this.kryo = kryo;
    this.failure = failure;
  }

  /** The exception to throw for a failure to write this value. */
  public static RuntimeException explain(
      Kryo kryo, Codec<?> type, Object value, RuntimeException failure) {
    // A value with no shared part was checked when it was accepted; its failure speaks for itself.
    boolean checkedLate =
        type.reachable().stream().anyMatch(Codec::isShared) || Handover.of(kryo).needsTags(type);
    boolean reachesSecrets = Secrets.mayBeIn(value);
    if (Misfits.isTooLarge(failure) || !(checkedLate || reachesSecrets || type.holdsSecrets())) {
      return failure;
    }
    return DeepStack.ifNeeded(() -> locate(kryo, type, value, failure, reachesSecrets));
  }

  private static RuntimeException locate(
      Kryo kryo, Codec<?> type, Object value, RuntimeException failure, boolean reachesSecrets) {
    WriteFault search = new WriteFault(kryo, failure);
    InvalidValueException located = search.descend(new Part(type.toString(), type.erased(), value));
    boolean passesSecrets = search.path.stream().anyMatch(part -> part.type.holdsSecrets());
    return reachesSecrets || passesSecrets ? Misfits.withoutValues(located) : located;
  }

  private InvalidValueException descend(Part root) {
    for (Part part = root; part != null; part = failingPartOf(part)) {
      Part ancestor = holderOf(part);
      path.push(part);
      if (ancestor != null) {
        return located(
            Misfits.of(
                "the value is cyclic: this is again the %s that holds it. Make the field that leads back transient, or send an id."
                    .formatted(Objects.requireNonNull(part.value).getClass().getSimpleName())));
      }
    }
    if (failure instanceof InvalidValueException invalid) {
      return located(invalid);
    }
    return located(Misfits.failed("it cannot be written", failure));
  }

  @SuppressWarnings("ReferenceEquality") // A cycle is a matter of identity.
  private @Nullable Part holderOf(Part part) {
    return part.step.isEmpty() || part.value == null
        ? null
        : path.stream().filter(outer -> outer.value == part.value).findFirst().orElse(null);
  }

  @SuppressWarnings("NullAway") // It does not see that the codec takes null.
  private @Nullable Part failingPartOf(Part whole) {
    if (Handover.of(kryo).takes(whole.type)) {
      return null;
    }
    List<Part> parts = new ArrayList<>();
    try {
      whole.type.visitParts(
          whole.value, (step, type, value) -> parts.add(new Part(step, type.erased(), value)));
    } catch (RuntimeException isItselfTheMisfit) {
      return null;
    }
    int depth = (int) path.stream().filter(part -> part.type.kind() == Kind.STRUCT).count();
    return path.size() > MAX_STEPS
        ? null
        : parts.stream().filter(part -> fails(part, depth)).findFirst().orElse(null);
  }

  private boolean fails(Part part, int depth) {
    try {
      WireWriter out = WireWriter.tagged(kryo, new Output(64, -1), 0);
      for (int i = 0; i < depth; i++) {
        out.enter();
      }
      part.type.write(out, part.type.accept(part.value, 0));
      return false;
    } catch (RuntimeException e) {
      failure = e;
      return true;
    }
  }

  private InvalidValueException located(InvalidValueException misfit) {
    InvalidValueException located = misfit;
    for (Part part : path) {
      located = part.step.isEmpty() ? located : located.within(part.step);
    }
    return located;
  }
}
