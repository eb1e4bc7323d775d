package dev.tuplesmith.cli.builds;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.NullableCodec;
import dev.tuplesmith.internal.codec.open.OpenCodec;
import dev.tuplesmith.internal.codec.shared.SharedCollectionCodec;
import dev.tuplesmith.internal.codec.shared.SharedMapCodec;
import dev.tuplesmith.internal.type.FieldNote;
import dev.tuplesmith.internal.type.Kind;
import dev.tuplesmith.internal.type.WireType;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Codecs with the shape of a version's own, made without its classes. The runtime's rules of
 * evolution and of JSON take them as they take the real ones. They can hold no value.
 */
public final class StandIns {
  private final Version version;
  private final List<FieldNote> notes;
  private final Map<WireType, Codec<?>> definitions = new HashMap<>();

  private StandIns(Version version) {
    this.version = version;
    notes = Objects.requireNonNullElse(version.reading(), List.of());
    // Their parts are made on first use, which ends the recursion of a recursive type.
    for (WireType type : version.schema().definitions()) {
      int number = definitions.size();
      String name = type.kind.name().toLowerCase(Locale.ROOT) + " #" + number;
      definitions.put(
          type,
          type.kind == Kind.STRUCT
              ? new Struct(type, number, number == 0 ? simpleName() : name)
              : new Other(type, name, () -> partsOf(type, Collections.emptyIterator())));
    }
  }

  public static Struct of(Version version) {
    return (Struct)
        new StandIns(version).codec(version.schema().root(), Collections.emptyIterator());
  }

  private String simpleName() {
    return version.name().substring(version.name().lastIndexOf('.') + 1);
  }

  /** Takes the declared class of each {@code any} in the type, in their order. */
  private Codec<?> codec(WireType type, Iterator<String> declared) {
    Codec<?> definition = definitions.get(type);
    if (definition != null) {
      return definition;
    }
    List<Codec<?>> parts = partsOf(type, declared);
    return switch (type.kind) {
      case SCALAR -> type.scalar();
      case NULLABLE -> new NullableCodec<>(parts.get(0));
      case OPEN ->
          parts.isEmpty()
              ? new OpenCodec(declared.hasNext() ? jdkClass(declared.next()) : Object.class, null)
              : new OpenCodec(parts.get(0).javaType(), parts.get(0));
      case LIST, SET, MAP ->
          type.isShared()
              ? shared(type.kind, parts)
              : new Other(type, type.toString(), () -> parts);
      case ARRAY, THRIFT, OPAQUE, SERIALIZED, MESSAGE ->
          new Other(type, type.toString(), () -> parts);
      case STRUCT, ENUM, SEALED, ADAPTED -> throw new IllegalStateException("Not inline: " + type);
    };
  }

  private List<Codec<?>> partsOf(WireType type, Iterator<String> declared) {
    return type.parts.stream().<Codec<?>>map(part -> codec(part, declared)).toList();
  }

  private static Codec<?> shared(Kind kind, List<Codec<?>> parts) {
    return kind == Kind.MAP
        ? new SharedMapCodec(Map.class, parts.get(0), parts.get(1))
        : new SharedCollectionCodec(kind == Kind.SET ? Set.class : List.class, parts.get(0));
  }

  private static Class<?> jdkClass(String name) {
    try {
      return Class.forName(name, false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException notOfTheJdk) {
      return YourClass.class;
    }
  }

  private static UnsupportedOperationException noClass() {
    return new UnsupportedOperationException("A stand-in has no class, and so no values");
  }

  /** Stands for a class that is not loaded. Messages show its name. */
  private interface YourClass {}

  /** A schema, a record or a class. */
  public final class Struct extends StructCodec<Object> {
    private final WireType type;
    private final int number;
    private final String name;

    private Struct(WireType type, int number, String name) {
      super(YourClass.class, YourClass.class);
      this.type = type;
      this.number = number;
      this.name = name;
    }

    /** Of its definition in the descriptor. */
    public int number() {
      return number;
    }

    @Override
    protected List<Field> listFields() {
      return IntStream.range(0, type.parts.size()).mapToObj(this::field).toList();
    }

    private Field field(int index) {
      String field = type.names.get(index);
      Codec<?> codec = codec(type.parts.get(index), noted(field, "any").iterator());
      String[] aliases = noted(field, "alias").toArray(String[]::new);
      return noted(field, "optional").isEmpty()
          ? Field.required(field, codec, aliases)
          : Field.optional(field, codec, aliases);
    }

    private List<String> noted(String field, String word) {
      return notes.stream()
          .filter(note -> note.definition() == number)
          .filter(note -> note.field().equals(field) && note.word().equals(word))
          .map(FieldNote::argument)
          .toList();
    }

    @Override
    public @Nullable Object get(Object value, int index) {
      throw noClass();
    }

    @Override
    protected Object create(@Nullable Object[] fields) {
      throw noClass();
    }

    @Override
    public void write(WireWriter out, Object value) {
      throw noClass();
    }

    @Override
    public Object read(WireReader in) {
      throw noClass();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** A type that the runtime's rules know only by its kind, label, names and parts. */
  private static final class Other extends Codec<Object> {
    private final WireType type;
    private final String name;
    private final Supplier<List<Codec<?>>> parts;

    Other(WireType type, String name, Supplier<List<Codec<?>>> parts) {
      super(type.kind, YourClass.class);
      this.type = type;
      this.name = name;
      this.parts = parts;
    }

    @Override
    public List<Codec<?>> parts() {
      return parts.get();
    }

    @Override
    public List<String> names() {
      return type.names;
    }

    @Override
    public String label() {
      return type.label;
    }

    @Override
    public Object accept(@Nullable Object value, int depth) {
      throw noClass();
    }

    @Override
    public void write(WireWriter out, Object value) {
      throw noClass();
    }

    @Override
    public Object read(WireReader in) {
      throw noClass();
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
