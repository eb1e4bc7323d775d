package dev.tuplesmith.internal.component;

import dev.tuplesmith.Schema;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Settles what reads each input of a bolt, for {@code prepare} and for the check. */
public final class Routing {
  /** What becomes of an input. */
  public sealed interface Route {}

  public record Handled(Reading handler) implements Route {}

  /** One of Storm's own streams, which needs no handler. */
  public record Ignored() implements Route {}

  /**
   * No handler fits.
   *
   * @param misfits the handlers that would take the input, but for fields that it lacks
   */
  public record Unhandled(List<Reading> misfits) implements Route {}

  public record Ambiguous(List<Reading> rivals) implements Route {}

  private final List<Reading> handlers;
  private final List<Reading> fittingNoInput;

  /** Takes all of the bolt's inputs. */
  public Routing(List<Reading> handlers, List<Input> inputs) {
    this.handlers = handlers;
    fittingNoInput =
        filter(handlers, h -> inputs.stream().noneMatch(in -> h.covers(in) && h.fits(in)));
  }

  /**
   * For a bolt with no handlers, which reads by itself: the narrowest readings hold, all of them.
   */
  public static List<Reading> narrowest(List<Reading> readings, Input input) {
    List<Reading> covering = filter(readings, reading -> reading.covers(input));
    int narrowest = covering.stream().mapToInt(Reading::narrowness).max().orElse(0);
    return filter(covering, reading -> reading.narrowness() == narrowest);
  }

  public Route route(Input input) {
    List<Reading> named = filter(handlers, handler -> handler.covers(input));
    if (named.isEmpty() && input.isStormsOwn()) {
      return new Ignored();
    }
    for (int narrowness = 2; narrowness >= 0; narrowness--) {
      int level = narrowness;
      List<Reading> peers = filter(named, handler -> handler.narrowness() == level);
      List<Reading> fitting = filter(peers, handler -> handler.fits(input));
      if (!fitting.isEmpty()) {
        return best(fitting, input);
      }
      // A handler that fits no other input was meant for this one: a wider one must not hide that.
      if (level > 0 && peers.stream().anyMatch(fittingNoInput::contains)) {
        return new Unhandled(peers);
      }
    }
    return new Unhandled(named);
  }

  /** Why an input has no one handler and what to do about it, or null if all is well. */
  public @Nullable String problem(Input input, Route route) {
    if (route instanceof Ambiguous ambiguous) {
      return "%s fits these handlers equally: %s. Narrow them with fromComponent or fromStream"
          .formatted(input, names(ambiguous.rivals()));
    }
    if (!(route instanceof Unhandled unhandled)) {
      return null;
    }
    String reasons =
        unhandled.misfits().isEmpty()
            ? "the bolt handles " + (handlers.isEmpty() ? "nothing" : "only " + names(handlers))
            : unhandled.misfits().stream()
                .map(handler -> handler.asHandler() + " also needs " + handler.missing(input))
                .collect(Collectors.joining("; "));
    return input + " has no handler: " + reasons;
  }

  private static List<String> names(List<Reading> handlers) {
    return handlers.stream().map(Reading::asHandler).toList();
  }

  private static Route best(List<Reading> fitting, Input input) {
    List<Reading> best =
        filter(fitting, h -> fitting.stream().noneMatch(rival -> readsMore(rival, h, input)));
    best = prefer(best, handler -> hasSameNames(handler, input));
    if (best.size() > 1) {
      Schema<?> declared = input.schema().get();
      best = prefer(best, handler -> handler.schema() == declared);
    }
    return best.size() == 1 ? new Handled(best.get(0)) : new Ambiguous(best);
  }

  private static boolean readsMore(Reading one, Reading other, Input input) {
    Set<String> ones = fieldsRead(one, input);
    Set<String> others = fieldsRead(other, input);
    return ones.size() > others.size() && ones.containsAll(others);
  }

  private static boolean hasSameNames(Reading handler, Input input) {
    int read = fieldsRead(handler, input).size();
    return read == input.fields().size() && read == handler.schema().fields().size();
  }

  private static Set<String> fieldsRead(Reading handler, Input input) {
    return handler.schema().fields().toList().stream()
        .filter(input.fields()::contains)
        .collect(Collectors.toSet());
  }

  private static List<Reading> prefer(List<Reading> all, Predicate<Reading> test) {
    List<Reading> preferred = filter(all, test);
    return preferred.isEmpty() ? all : preferred;
  }

  private static List<Reading> filter(List<Reading> all, Predicate<Reading> test) {
    return all.stream().filter(test).toList();
  }
}
