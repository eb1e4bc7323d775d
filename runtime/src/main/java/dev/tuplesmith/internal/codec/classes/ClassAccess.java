package dev.tuplesmith.internal.codec.classes;

import static dev.tuplesmith.internal.codec.classes.FieldCoding.READ;
import static dev.tuplesmith.internal.codec.classes.FieldCoding.WRITE;
import static java.lang.invoke.MethodType.methodType;

import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.Slot;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.value.Hooks;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.wire.WireFormatException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** The handles that reach one loaded class, resolved once. */
final class ClassAccess {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
  private static final MethodType FILL = methodType(void.class, Object.class, WireReader.class);

  /** Of the type {@link FieldCoding#WRITE}, for an object of exactly this class. */
  private final MethodHandle writer;

  /** Of the type {@link FieldCoding#READ}. */
  private final MethodHandle reader;

  private final Class<?> type;
  private final List<java.lang.reflect.Field> loaded;

  /** Of a record, which cannot be filled in: takes its components as an array. */
  private final @Nullable MethodHandle canonical;

  /** Of a record: the component that each field is. */
  private final int[] components;

  private final Slot[] slots;
  private final MethodHandle blank;

  /** Made on first use, since only a schema's own class needs it. A race only repeats the work. */
  private @Nullable MethodHandle fixer;

  ClassAccess(Class<?> type, List<Field> fields) throws ReflectiveOperationException {
    this.type = type;
    loaded = LoadedFields.of(type, fields);
    blank = blankMaker(type);
    slots = fields.stream().map(field -> new Slot(field.codec())).toArray(Slot[]::new);
    canonical = type.isRecord() ? canonicalConstructor(type) : null;
    List<String> names =
        type.isRecord()
            ? Stream.of(type.getRecordComponents()).map(RecordComponent::getName).toList()
            : List.of();
    components = fields.stream().map(Field::javaName).mapToInt(names::indexOf).toArray();
    List<FieldCoding> codings = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      codings.add(FieldCoding.of(fields.get(i).codec(), loaded.get(i).getType()));
    }
    boolean nests =
        fields.stream()
            .map(field -> field.codec().present().kind())
            .anyMatch(kind -> kind != Kind.SCALAR && kind != Kind.ENUM);
    writer = newWriter(codings, nests);
    reader = newReader(codings, nests);
  }

  private MethodHandle newWriter(List<FieldCoding> codings, boolean nests)
      throws ReflectiveOperationException {
    MethodType ofObject = methodType(void.class, Object.class);
    List<MethodHandle> steps = new ArrayList<>();
    steps.add(
        nests
            ? LOOKUP.findVirtual(WireWriter.class, "enterShared", ofObject)
            : MethodHandles.dropArguments(
                LOOKUP.findVirtual(WireWriter.class, "enterAndLeave", methodType(void.class)),
                1,
                Object.class));
    for (java.lang.reflect.Field local : LoadedFields.besides(type, loaded)) {
      steps.add(guardOf(local));
    }
    if (codings.isEmpty()) {
      MethodHandle writeByte =
          LOOKUP.findVirtual(WireWriter.class, "writeByte", methodType(void.class, byte.class));
      steps.add(
          MethodHandles.dropArguments(
              MethodHandles.insertArguments(writeByte, 1, (byte) 0), 1, Object.class));
    }
    for (int i = 0; i < codings.size(); i++) {
      MethodHandle getter = LOOKUP.unreflectGetter(loaded.get(i));
      steps.add(MethodHandles.filterArguments(codings.get(i).writer(), 1, getter).asType(WRITE));
    }
    if (nests) {
      steps.add(LOOKUP.findVirtual(WireWriter.class, "leaveShared", ofObject));
    }
    return FieldCoding.inTurn(WRITE, steps);
  }

  private MethodHandle newReader(List<FieldCoding> codings, boolean nests)
      throws ReflectiveOperationException {
    List<MethodHandle> steps = new ArrayList<>();
    if (codings.isEmpty()) {
      steps.add(step("readByte", byte.class));
    }
    for (int i = 0; !type.isRecord() && i < codings.size(); i++) {
      MethodHandle setter = LOOKUP.unreflectSetter(loaded.get(i));
      steps.add(MethodHandles.filterArguments(setter, 1, codings.get(i).reader()).asType(FILL));
    }
    if (nests) {
      steps.add(step("leave", void.class));
    }
    MethodHandle filled =
        MethodHandles.foldArguments(
            MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, WireReader.class),
            FieldCoding.inTurn(FILL, steps));
    return MethodHandles.foldArguments(
        MethodHandles.foldArguments(
            filled, type.isRecord() ? LOOKUP.bind(this, "readRecord", READ) : blank),
        LOOKUP.findVirtual(
            WireReader.class, nests ? "enter" : "enterAndLeave", methodType(void.class)));
  }

  /** Calls this method of the reader. */
  private static MethodHandle step(String name, Class<?> result)
      throws ReflectiveOperationException {
    MethodHandle call = LOOKUP.findVirtual(WireReader.class, name, methodType(result));
    return MethodHandles.dropArguments(call, 0, Object.class).asType(FILL);
  }

  private MethodHandle guardOf(java.lang.reflect.Field local) throws ReflectiveOperationException {
    if (type.isRecord()
        || Stream.of(type.getDeclaredConstructors())
            .noneMatch(constructor -> constructor.getParameterCount() == 0)) {
      throw new WireFormatException(
          "The field %s of %s does not travel, and no constructor without parameters makes another."
              .formatted(local.getName(), type.getName()));
    }
    MethodHandle guard =
        LOOKUP.bind(
            new LocalField(local, newBlank()),
            "requireAsConstructed",
            methodType(void.class, Object.class));
    return MethodHandles.dropArguments(guard, 0, WireWriter.class);
  }

  private Object newBlank() {
    try {
      return (Object) blank.invokeExact();
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static MethodHandle canonicalConstructor(Class<?> type)
      throws ReflectiveOperationException {
    Class<?>[] parameters =
        Stream.of(type.getRecordComponents())
            .map(RecordComponent::getType)
            .toArray(Class<?>[]::new);
    return opened(type.getDeclaredConstructor(parameters))
        .asSpreader(Object[].class, parameters.length)
        .asType(methodType(Object.class, Object[].class));
  }

  private static MethodHandle blankMaker(Class<?> type) throws ReflectiveOperationException {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == 0) {
        return opened(constructor).asType(methodType(Object.class));
      }
    }
    return allocator(type);
  }

  /** Makes an object without a constructor. */
  private static MethodHandle allocator(Class<?> type) throws ReflectiveOperationException {
    return LOOKUP
        .findVirtual(ObjectInstantiator.class, "newInstance", methodType(Object.class))
        .bindTo(new StdInstantiatorStrategy().newInstantiatorOf(type));
  }

  private static MethodHandle opened(Constructor<?> constructor) throws IllegalAccessException {
    constructor.setAccessible(true);
    return LOOKUP.unreflectConstructor(constructor);
  }

  /**
   * For a caller that is a handle too.
   *
   * @param inline whether the JIT is to compile the fields as part of the caller
   */
  FieldCoding coding(boolean inline) throws ReflectiveOperationException {
    // Only our own methods can say whose constructor threw a checked exception.
    return inline
            && Stream.of(type.getDeclaredConstructors())
                .allMatch(constructor -> constructor.getExceptionTypes().length == 0)
        ? new FieldCoding(writer, reader)
        : FieldCoding.boundTo(this);
  }

  /** Writes the fields of an object of exactly this class, with no tag. */
  void write(WireWriter out, Object value) {
    try {
      writer.invokeExact(out, value);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  Object readRecord(WireReader in) {
    @Nullable Object[] flat = new Object[slots.length];
    for (int i = 0; i < flat.length; i++) {
      flat[i] = slots[i].read(in);
    }
    return create(flat);
  }

  Object read(WireReader in) {
    try {
      return (Object) reader.invokeExact(in);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** An object with the same fields, transient ones too, that nobody else can set. */
  Object fixed(Object value) {
    try {
      MethodHandle known = fixer;
      if (known == null) {
        known = newFixer();
        fixer = known;
      }
      return (Object) known.invokeExact(value);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private MethodHandle newFixer() throws ReflectiveOperationException {
    MethodHandle same = MethodHandles.identity(Object.class);
    if (loaded.stream().allMatch(field -> Modifier.isFinal(field.getModifiers()))) {
      return same;
    }
    MethodType copy = methodType(void.class, Object.class, Object.class);
    List<MethodHandle> copies = new ArrayList<>();
    for (java.lang.reflect.Field field : Hooks.ownFieldsOf(type).toList()) {
      field.setAccessible(true);
      copies.add(
          MethodHandles.filterArguments(
                  LOOKUP.unreflectSetter(field), 1, LOOKUP.unreflectGetter(field))
              .asType(copy));
    }
    MethodHandle filled =
        MethodHandles.foldArguments(
            MethodHandles.dropArguments(same, 1, Object.class), FieldCoding.inTurn(copy, copies));
    return MethodHandles.foldArguments(filled, allocator(type));
  }

  @Nullable Object get(Object value, int index) {
    try {
      return loaded.get(index).get(value);
    } catch (IllegalAccessException e) {
      throw unchecked(e);
    }
  }

  Object create(@Nullable Object[] flat) {
    try {
      if (canonical != null) {
        @Nullable Object[] arguments = new Object[flat.length];
        for (int i = 0; i < flat.length; i++) {
          arguments[components[i]] = flat[i] == Field.UNSET ? null : flat[i];
        }
        return (Object) canonical.invokeExact(arguments);
      }
      Object value = newBlank();
      for (int i = 0; i < flat.length; i++) {
        if (flat[i] != Field.UNSET) {
          loaded.get(i).set(value, flat[i]);
        }
      }
      return value;
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private RuntimeException unchecked(Throwable failure) {
    return FieldCoding.unchecked(failure, type);
  }
}
