package dev.tuplesmith.internal.type;

import java.util.Locale;

/** The family of a type. Stored hashes hold these names, so they never change. */
public enum Kind {
  /** A primitive, a string or another JDK value type. */
  SCALAR(Layout.SCALAR, 0, 1),
  /** Null, or a value of its part. */
  NULLABLE(Layout.FLAGGED, 1, 1),
  /** A list, or another collection that is not a set. */
  LIST(Layout.COUNTED, 1, 1),
  SET(Layout.COUNTED, 1, 1),
  ARRAY(Layout.COUNTED, 1, 1),
  /** The parts are its keys and its values. */
  MAP(Layout.COUNTED, 2, 1),
  ENUM(Layout.CONSTANT, 0, 1),
  /** A schema, a record or a class; the parts are its fields. */
  STRUCT(Layout.FIELDS, 0, 1),
  /** The parts are its cases. */
  SEALED(Layout.CASE, 0, 1),
  /** A Thrift struct or union. */
  THRIFT(Layout.BYTES, 0, 1),
  /** A value that the topology's Kryo writes. */
  OPAQUE(Layout.KRYO, 0, 1),
  /** A value that a serializer named by its field writes. */
  SERIALIZED(Layout.KRYO, 0, 1),
  /** A type whose values may be of a subclass. Its part, if it has one, is the declared class. */
  OPEN(Layout.TAGGED, 1, 2),
  /** A type that an adapter turns into its part. A descriptor has only that part. */
  ADAPTED(Layout.AS_PART, 1, 1),
  /** A protobuf message or an Avro record. */
  MESSAGE(Layout.LONG_BYTES, 0, 2);

  /** How the bytes of a value lie. Code that has no classes goes by this, and not by the kind. */
  public enum Layout {
    SCALAR,
    /** A flag, then the part if the flag is set. */
    FLAGGED,
    /** A count, then the parts in turn, that many times. */
    COUNTED,
    /** The index of a name. */
    CONSTANT,
    /** Each part once. */
    FIELDS,
    /** The index of a part, then that part. */
    CASE,
    /** A tag, then what it announces. */
    TAGGED,
    AS_PART,
    /** A length, then bytes that another library wrote. */
    BYTES,
    /** As {@link #BYTES}, written by Kryo. */
    KRYO,
    /** As {@link #BYTES}, with a length of four bytes. */
    LONG_BYTES
  }

  private final Layout layout;
  private final int arguments;
  private final int sinceFormat;

  Kind(Layout layout, int arguments, int sinceFormat) {
    this.layout = layout;
    this.arguments = arguments;
    this.sinceFormat = sinceFormat;
  }

  public Layout layout() {
    return layout;
  }

  /** How many parts a descriptor spells in place. Fields and cases have lines of their own. */
  int arguments() {
    return arguments;
  }

  int sinceFormat() {
    return sinceFormat;
  }

  /** What a descriptor calls it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isCollectionOrMap() {
    return this == LIST || this == SET || this == MAP;
  }
}
