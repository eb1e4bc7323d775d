package dev.tuplesmith.internal.codec.avro;

import dev.tuplesmith.internal.codec.avro.AvroContainers.Elements;
import dev.tuplesmith.internal.codec.avro.AvroContainers.Entries;
import dev.tuplesmith.internal.codec.avro.AvroContainers.Struct;
import dev.tuplesmith.internal.codec.avro.AvroContainers.Union;
import dev.tuplesmith.internal.codec.avro.AvroLeaves.Converted;
import dev.tuplesmith.internal.codec.avro.AvroLeaves.Null;
import dev.tuplesmith.internal.codec.avro.AvroLeaves.Plain;
import dev.tuplesmith.internal.codec.avro.AvroLeaves.Text;
import dev.tuplesmith.internal.codec.builtin.BuiltIns;
import dev.tuplesmith.internal.codec.builtin.EnumCodec;
import dev.tuplesmith.internal.codec.builtin.PrimitiveArrayCodec;
import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.wire.WireFormatException;
import java.lang.reflect.Constructor;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.avro.Conversion;
import org.apache.avro.Conversions;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericContainer;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecordBase;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of a generated class's Avro schema. Only that schema names classes. */
final class AvroNodes {
  private static final AvroNode BYTES = new Plain<>(new PrimitiveArrayCodec(byte[].class));

  private static final String ANYTHING = Object.class.getName();

  private final ClassLoader loader;
  private final Map<String, Struct> records = new HashMap<>();

  AvroNodes(ClassLoader loader) {
    this.loader = loader;
  }

  /** The data knows the conversions of the record that the type stands in. */
  AvroNode of(Schema schema, SpecificData data) {
    return of(schema, data, null, ANYTHING);
  }

  /** Takes the Java type of the field that it stands in. */
  private AvroNode of(
      Schema schema, SpecificData data, @Nullable Conversion<?> ofField, String javaType) {
    LogicalType logical = schema.getLogicalType();
    Conversion<?> conversion =
        ofField != null || logical == null ? ofField : data.getConversionFor(logical);
    // By default Avro generates bytes for a decimal, and lists the conversion all the same.
    if (conversion != null
        && !javaType.contains(ANYTHING)
        && !javaType.contains(conversion.getConvertedType().getName())) {
      conversion = null;
    }
    AvroNode raw = raw(schema, data, conversion != null, javaType);
    return conversion == null || logical == null ? raw : converted(schema, conversion, raw);
  }

  private static <T> AvroNode converted(Schema schema, Conversion<T> conversion, AvroNode raw) {
    LogicalType logical = schema.getLogicalType();
    return new Converted<>(
        conversion.getConvertedType(),
        value -> Conversions.convertToRawType(value, schema, logical, conversion),
        value -> Conversions.convertToLogicalType(value, schema, logical, conversion),
        raw);
  }

  private AvroNode raw(Schema schema, SpecificData data, boolean isConverted, String javaType) {
    return switch (schema.getType()) {
      case NULL -> new Null();
      case BOOLEAN -> new Plain<>(Scalars.of(Boolean.class));
      case INT -> new Plain<>(Scalars.of(Integer.class));
      case LONG -> new Plain<>(Scalars.of(Long.class));
      case FLOAT -> new Plain<>(Scalars.of(Float.class));
      case DOUBLE -> new Plain<>(Scalars.of(Double.class));
      case STRING -> text(schema, SpecificData.CLASS_PROP);
      case BYTES ->
          new Converted<>(
              ByteBuffer.class, BuiltIns::remaining, raw -> ByteBuffer.wrap((byte[]) raw), BYTES);
      case FIXED -> fixed(schema, isConverted);
      case ENUM -> enumeration(classNamed(SpecificData.getClassName(schema)), schema);
      case ARRAY -> new Elements(of(schema.getElementType(), data, null, javaType));
      case MAP ->
          new Entries(
              text(schema, SpecificData.KEY_CLASS_PROP),
              of(schema.getValueType(), data, null, javaType));
      case UNION ->
          new Union(
              schema,
              data,
              schema.getTypes().stream().map(each -> of(each, data, null, javaType)).toList());
      case RECORD -> record(schema);
    };
  }

  /** A schema may name a class that is made from its text, such as {@code BigDecimal}. */
  private AvroNode text(Schema schema, String classProperty) {
    String name = schema.getProp(classProperty);
    if (name == null) {
      return new Text("String".equals(schema.getProp("avro.java.string")));
    }
    Constructor<?> parser = constructorOf(classNamed(name), String.class);
    return new Converted<>(
        parser.getDeclaringClass(),
        Object::toString,
        text -> construct(parser, text),
        new Text(true));
  }

  private AvroNode fixed(Schema schema, boolean isConverted) {
    if (isConverted) {
      return new Converted<>(
          GenericFixed.class,
          fixed -> sized(schema, fixed.bytes()),
          bytes -> new GenericData.Fixed(schema, sized(schema, (byte[]) bytes)),
          BYTES);
    }
    Constructor<?> maker =
        constructorOf(classNamed(SpecificData.getClassName(schema)), byte[].class);
    return new Converted<>(
        maker.getDeclaringClass(),
        fixed -> sized(schema, ((GenericFixed) fixed).bytes()),
        bytes -> construct(maker, (Object) sized(schema, (byte[]) bytes)),
        BYTES);
  }

  private static byte[] sized(Schema schema, byte[] bytes) {
    if (bytes.length != schema.getFixedSize()) {
      throw Misfits.of(
          "a %s has %d bytes, not %d"
              .formatted(schema.getName(), schema.getFixedSize(), bytes.length));
    }
    return bytes;
  }

  /** A symbol that is a Java keyword has a dollar sign after it. */
  @SuppressWarnings("unchecked") // Avro generates an enum for an enum.
  private static <E extends Enum<E>> AvroNode enumeration(Class<?> type, Schema schema) {
    String[] names =
        schema.getEnumSymbols().stream()
            .map(symbol -> hasConstant(type, symbol + '$') ? symbol + '$' : symbol)
            .toArray(String[]::new);
    return new Plain<>(new EnumCodec<>((Class<E>) type, names));
  }

  private static boolean hasConstant(Class<?> type, String name) {
    return Stream.of(type.getFields()).anyMatch(field -> field.getName().equals(name));
  }

  private AvroNode record(Schema schema) {
    Struct known = records.get(schema.getFullName());
    if (known != null) {
      return known;
    }
    Constructor<?> constructor = constructorOf(classNamed(SpecificData.getClassName(schema)));
    Object empty = construct(constructor);
    Schema own = ((GenericContainer) empty).getSchema();
    // Fields go by position, so a nested class from another build would be misread.
    if (AvroForm.fingerprint(own) != AvroForm.fingerprint(schema)) {
      throw new WireFormatException(
          "%s has another Avro schema than the record that holds it expects. Generate both again."
              .formatted(empty.getClass().getName()));
    }
    Struct struct = new Struct(constructor, own.getFields());
    records.put(schema.getFullName(), struct);
    for (Schema.Field field : own.getFields()) {
      struct.types.add(
          empty instanceof SpecificRecordBase base
              ? of(
                  field.schema(),
                  base.getSpecificData(),
                  base.getConversion(field.pos()),
                  javaTypeOf(empty, field))
              : of(field.schema(), SpecificData.get()));
    }
    return struct;
  }

  /** A name that is a Java keyword has a dollar sign after it. */
  private static String javaTypeOf(Object record, Schema.Field field) {
    return Stream.of(record.getClass().getDeclaredFields())
        .filter(held -> List.of(field.name(), field.name() + '$').contains(held.getName()))
        .map(held -> held.getGenericType().getTypeName())
        .findFirst()
        .orElse(ANYTHING);
  }

  private Class<?> classNamed(String name) {
    try {
      return Class.forName(name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new WireFormatException("An Avro schema names " + name + ", which is missing", e);
    }
  }

  static Constructor<?> constructorOf(Class<?> type, Class<?>... parameters) {
    try {
      return type.getConstructor(parameters);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type.getName() + " lacks a constructor that Avro uses", e);
    }
  }

  static Object construct(Constructor<?> constructor, Object... arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw Misfits.failed(constructor + " failed", Objects.requireNonNullElse(e.getCause(), e));
    }
  }
}
