package dev.tuplesmith.wire;

/**
 * The family of a type, which says what its {@link Codec#parts} are. Later releases may add more.
 */
public enum Kind {
  /** A primitive, a string or another JDK value type. No parts. */
  SCALAR,
  /** Null, or a value of its one part. */
  NULLABLE,
  /** A list of its one part. */
  LIST,
  /** A set of its one part. */
  SET,
  /** An array of its one part. */
  ARRAY,
  /** A map; the parts are its keys and its values. */
  MAP,
  /** An enum. No parts. */
  ENUM,
  /** A schema or a record; the parts are its fields. */
  STRUCT,
  /** A sealed interface; the parts are its cases. */
  SEALED,
  /** A Thrift struct or union. No parts. */
  THRIFT,
  /** A value that the topology's Kryo writes. No parts. */
  OPAQUE,
  /** A value that a serializer named by its field writes. No parts. */
  SERIALIZED
}
