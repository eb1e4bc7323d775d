package dev.tuplesmith.internal.check.types;

import static dev.tuplesmith.internal.kryo.ValueClasses.isOpaque;

import dev.tuplesmith.wire.Codec;
import dev.tuplesmith.wire.Field;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.StructCodec;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Foretells, from two declared types, what {@link Codec#accept} will say of the values. */
public final class TypeFit {
  /** Whether the values that are sent can be read, from best to worst. */
  public enum Verdict {
    ALWAYS,
    UNKNOWN,
    UNLESS_NULL,
    NOT
  }

  /** A pair that is met again inside itself fits if the rest of it does. */
  private final Set<List<Codec<?>>> pending = new HashSet<>();

  private TypeFit() {}

  public static Verdict of(Codec<?> sent, Field read) {
    return new TypeFit().ofField(sent, read);
  }

  private Verdict ofField(Codec<?> sent, Field read) {
    return fit(read.isOptional() ? present(sent) : sent, read.codec());
  }

  private Verdict fit(Codec<?> sent, Codec<?> read) {
    if (sent == read || !pending.add(List.of(sent, read))) {
      return Verdict.ALWAYS;
    }
    Verdict verdict = fitPresent(present(sent), present(read));
    pending.remove(List.of(sent, read));
    return sent.kind() == Kind.NULLABLE && read.kind() != Kind.NULLABLE
        ? worst(Stream.of(verdict, Verdict.UNLESS_NULL))
        : verdict;
  }

  private Verdict fitPresent(Codec<?> sent, Codec<?> read) {
    if (sent.kind() == Kind.SEALED) {
      return worst(sent.parts().stream().map(each -> fit(each, read)));
    }
    boolean isInstance = read.javaType().isAssignableFrom(sent.javaType());
    if (isOpaque(read) && isInstance) {
      return Verdict.ALWAYS;
    }
    if (isOpaque(sent)) {
      return mayOverlap(sent.javaType(), read.javaType()) ? Verdict.UNKNOWN : Verdict.NOT;
    }
    return switch (read.kind()) {
      case SCALAR -> isInstance || read.isWiderThan(sent) ? Verdict.ALWAYS : Verdict.NOT;
      case ENUM -> sent.javaType() == String.class ? Verdict.UNKNOWN : when(isInstance);
      case LIST, SET, MAP, ARRAY -> isInstance ? ofParts(sent, read) : Verdict.NOT;
      case STRUCT -> isInstance ? ofStructs(sent, read) : Verdict.NOT;
      case SEALED ->
          read.parts().stream()
              .map(each -> fit(sent, each))
              .min(Comparator.naturalOrder())
              .orElse(Verdict.NOT);
      case NULLABLE, THRIFT, OPAQUE, SERIALIZED, OPEN, ADAPTED, MESSAGE -> when(isInstance);
    };
  }

  private Verdict ofParts(Codec<?> sent, Codec<?> read) {
    return worst(
        IntStream.range(0, read.parts().size())
            .mapToObj(i -> fit(sent.parts().get(i), read.parts().get(i))));
  }

  /** The classes fit, but a generic record's fields differ with its type arguments. */
  private Verdict ofStructs(Codec<?> sent, Codec<?> read) {
    if (sent.javaType() != read.javaType()) {
      return Verdict.ALWAYS;
    }
    List<Field> fields = ((StructCodec<?>) read).fields();
    List<Codec<?>> parts = sent.parts();
    return worst(
        IntStream.range(0, fields.size()).mapToObj(i -> ofField(parts.get(i), fields.get(i))));
  }

  /** Whether an object of the first class, or of a subclass, can be read as the second. */
  private static boolean mayOverlap(Class<?> sent, Class<?> read) {
    return sent.isAssignableFrom(read)
        || read.isAssignableFrom(sent)
        || (sent.isInterface() && !Modifier.isFinal(read.getModifiers()))
        || (read.isInterface() && !Modifier.isFinal(sent.getModifiers()));
  }

  private static Codec<?> present(Codec<?> type) {
    return type.kind() == Kind.NULLABLE ? type.parts().get(0) : type;
  }

  private static Verdict when(boolean fits) {
    return fits ? Verdict.ALWAYS : Verdict.NOT;
  }

  private static Verdict worst(Stream<Verdict> verdicts) {
    return verdicts.max(Comparator.naturalOrder()).orElse(Verdict.ALWAYS);
  }
}
