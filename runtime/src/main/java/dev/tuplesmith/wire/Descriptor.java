package dev.tuplesmith.wire;

import dev.tuplesmith.internal.descriptor.StoredSchema;
import dev.tuplesmith.internal.descriptor.StoredType;

/** The text that says how one version of a schema is encoded. Its hash is the fingerprint. */
public final class Descriptor {
  private final StoredSchema version;

  Descriptor(StoredSchema version) {
    this.version = version;
  }

  /**
   * Reads a descriptor. What editors and version control do to text files changes nothing: line
   * ends, a byte order mark, blank lines and trailing spaces.
   *
   * @throws WireFormatException if it is corrupt
   */
  static Descriptor parse(String text) {
    return new Descriptor(StoredSchema.parse(text));
  }

  /** The schema's identity in stored data. */
  public String name() {
    return version.name();
  }

  /** What frames of this version carry. */
  public int fingerprint() {
    return version.fingerprint();
  }

  /** The fingerprint in hex, which is also the name of the descriptor's file. */
  public String fileName() {
    return version.fileName();
  }

  StoredType root() {
    return version.root();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Descriptor that && version.equals(that.version);
  }

  @Override
  public int hashCode() {
    return version.hashCode();
  }

  /** The text in its canonical form. */
  @Override
  public String toString() {
    return version.toString();
  }
}
