package dev.tuplesmith.internal.type;

/**
 * The family of a type, which says what its {@link Codec#parts} are. Later releases may add more.
 */
public enum Kind {
  /** A primitive, a string or another JDK value type. No parts. */
  SCALAR,
  /** Null, or a value of its one part. */
  NULLABLE,
  /** A list, or another collection that is not a set, of its one part. */
  LIST,
  /** A set of its one part. */
  SET,
  /** An array of its one part. */
  ARRAY,
  /** A map; the parts are its keys and its values. */
  MAP,
  /** An enum. No parts. */
  ENUM,
  /** A schema, a record or a class; the parts are its fields. */
  STRUCT,
  /** A sealed type; the parts are its cases. */
  SEALED,
  /** A Thrift struct or union. No parts. */
  THRIFT,
  /** A value that the topology's Kryo writes. No parts. */
  OPAQUE,
  /** A value that a serializer named by its field writes. No parts. */
  SERIALIZED,
  /** A type whose values may be of a subclass. Its one part, if any, is the declared class. */
  OPEN,
  /** A type that an adapter turns into its one part. */
  ADAPTED,
  /** A protobuf message or an Avro record. No parts. */
  MESSAGE
}
