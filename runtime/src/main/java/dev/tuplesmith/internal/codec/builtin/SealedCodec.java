package dev.tuplesmith.internal.codec.builtin;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.PartVisitor;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.type.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The index of the case, then its value. */
public final class SealedCodec extends Codec<Object> {
  private final List<String> names;
  private final List<Codec<?>> cases;

  /** The indexes of the cases, each before those of the cases that it extends. */
  private final int[] specificFirst;

  private boolean verified;

  /** Worked out on first use, when recursive types can be named. A race does no harm. */
  private @Nullable Boolean holdsSnapshots;

  public SealedCodec(Class<?> type, List<String> names, List<Codec<?>> cases) {
    super(Kind.SEALED, type);
    this.names = List.copyOf(names);
    this.cases = List.copyOf(cases);
    specificFirst = specificFirst(cases);
  }

  private static int[] specificFirst(List<Codec<?>> cases) {
    List<Integer> order = new ArrayList<>();
    for (int index = 0; index < cases.size(); index++) {
      Class<?> type = cases.get(index).javaType();
      int at = 0;
      while (at < order.size() && !cases.get(order.get(at)).javaType().isAssignableFrom(type)) {
        at++;
      }
      order.add(at, index);
    }
    return order.stream().mapToInt(Integer::intValue).toArray();
  }

  @Override
  public @Nullable Class<?> ownClass() {
    return null;
  }

  @Override
  public List<Codec<?>> parts() {
    return cases;
  }

  @Override
  public void write(WireWriter out, Object value) {
    int index = indexOf(value);
    out.writeUnsigned(index);
    cases.get(index).erased().write(out, value);
  }

  @Override
  public Object read(WireReader in) {
    return cases.get(in.readBelow(cases.size(), "a sealed case")).read(in);
  }

  @Override
  public Object accept(@Nullable Object value, int depth) {
    if (!verified) {
      verifyLoadedClass();
    }
    return caseOf(value).accept(value, depth);
  }

  @Override
  public void visitParts(Object value, PartVisitor visitor) {
    visitor.visit("", caseOf(value), value);
  }

  @Override
  public boolean equal(Object left, Object right) {
    return indexOf(left) == indexOf(right) && caseOf(left).equal(left, right);
  }

  @Override
  public int hash(Object value) {
    return caseOf(value).hash(value);
  }

  @Override
  public String show(Object value) {
    return caseOf(value).showPart(value);
  }

  /** Any other new case is refused when a value of it is met. */
  @Override
  public void verifyLoadedClass() {
    for (Class<?> added : newCases(javaType()).toList()) {
      if (cases.stream()
          .map(Codec::javaType)
          .anyMatch(known -> known.isInterface() && known.isAssignableFrom(added))) {
        throw Misfits.stale(
            javaType(), "its new case " + added.getName() + " would pass for one that it extends");
      }
    }
    verified = true;
  }

  @Override
  public List<String> changedMembers() {
    return newCases(javaType()).map(Class::getSimpleName).distinct().toList();
  }

  private Stream<Class<?>> newCases(Class<?> type) {
    if (type.isSealed() && !type.isEnum()) {
      return Stream.of(type.getPermittedSubclasses()).flatMap(this::newCases);
    }
    return type == javaType() || cases.stream().anyMatch(known -> known.javaType() == type)
        ? Stream.empty()
        : Stream.of(type);
  }

  @Override
  public List<String> names() {
    return names;
  }

  boolean holdsSnapshots() {
    Boolean known = holdsSnapshots;
    if (known == null) {
      known = cases.stream().anyMatch(AsSent::mayDiffer);
      holdsSnapshots = known;
    }
    return known;
  }

  /** The most specific case that this value is of. */
  public Codec<@Nullable Object> caseOf(@Nullable Object value) {
    return cases.get(indexOf(value)).erased();
  }

  /** The most specific case that this class is of. */
  public Optional<Codec<?>> caseFor(Class<?> type) {
    return IntStream.of(specificFirst)
        .<Codec<?>>mapToObj(cases::get)
        .filter(each -> each.javaType().isAssignableFrom(type))
        .findFirst();
  }

  private int indexOf(@Nullable Object value) {
    for (int index : specificFirst) {
      if (cases.get(index).javaType().isInstance(value)) {
        return index;
      }
    }
    throw Misfits.expected(this + " (one of " + names + ")", value);
  }
}
