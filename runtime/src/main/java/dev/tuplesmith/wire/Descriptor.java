package dev.tuplesmith.wire;

import static java.util.stream.Collectors.joining;

import dev.tuplesmith.internal.descriptor.DescriptorParser;
import dev.tuplesmith.internal.descriptor.StoredType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** The text that says how one version of a schema is encoded. Its hash is the fingerprint. */
public final class Descriptor {
  /** The size of the largest descriptor that is read. */
  static final int MAX_BYTES = 4 << 20;

  private final String text;
  private final String name;
  private final int fingerprint;
  private final StoredType root;

  private Descriptor(List<String> lines) {
    DescriptorParser parser = new DescriptorParser(lines);
    name = parser.parseName();
    root = parser.parseRoot();
    text = lines.stream().filter(line -> !line.isEmpty()).collect(joining("\n", "", "\n"));
    fingerprint = ByteBuffer.wrap(sha256(text)).getInt();
  }

  /**
   * Reads a descriptor. What editors and version control do to text files changes nothing: line
   * ends, a byte order mark, blank lines and trailing spaces.
   *
   * @throws WireFormatException if it is corrupt
   */
  static Descriptor parse(String text) {
    if (text.length() > MAX_BYTES) {
      throw tooLarge();
    }
    return new Descriptor(withoutByteOrderMark(text).lines().map(String::stripTrailing).toList());
  }

  static WireFormatException tooLarge() {
    return new WireFormatException("Corrupt descriptor: it is larger than 4 MiB");
  }

  static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  static byte[] sha256(String text) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }

  /** The schema's identity in stored data. */
  public String name() {
    return name;
  }

  /** What frames of this version carry. */
  public int fingerprint() {
    return fingerprint;
  }

  /** The fingerprint in hex, which is also the name of the descriptor's file. */
  public String fileName() {
    return HexFormat.of().toHexDigits(fingerprint);
  }

  StoredType root() {
    return root;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Descriptor that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return fingerprint;
  }

  /** The text in its canonical form. */
  @Override
  public String toString() {
    return text;
  }
}
