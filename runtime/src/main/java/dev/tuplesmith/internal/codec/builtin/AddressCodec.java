package dev.tuplesmith.internal.codec.builtin;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An address as text, after its host's name and a slash if that is already known. The JDK's parser
 * would look up any text that is not an address, so this one reads only what it writes.
 */
final class AddressCodec extends AdaptedCodec<InetAddress> {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:(?<host>.*)/)?(?:(?<v4>\\d{1,3}(?:\\.\\d{1,3}){3})"
              + "|(?<v6>\\p{XDigit}{1,4}(?::\\p{XDigit}{1,4}){7})(?:%(?<scope>\\d{1,10}))?)",
          Pattern.DOTALL);

  AddressCodec(Class<?> type) {
    super(type, AddressCodec::format, AddressCodec::parse, Scalars.of(String.class));
  }

  static String format(InetAddress address) {
    String text = address.toString().replaceFirst("^/", "");
    // The name of an interface means nothing on another machine.
    return address instanceof Inet6Address v6 && v6.getScopedInterface() != null
        ? text.substring(0, text.lastIndexOf('%') + 1) + v6.getScopeId()
        : text;
  }

  static InetAddress parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("not an IP address");
    }
    try {
      if (parts.group("v4") != null) {
        ByteBuffer bytes = ByteBuffer.allocate(4);
        Stream.of(parts.group("v4").split("\\.", -1)).forEach(part -> bytes.put(octet(part)));
        return InetAddress.getByAddress(parts.group("host"), bytes.array());
      }
      ByteBuffer bytes = ByteBuffer.allocate(16);
      Stream.of(parts.group("v6").split(":", -1))
          .forEach(part -> bytes.putShort((short) HexFormat.fromHexDigits(part)));
      int scope = parts.group("scope") == null ? -1 : Integer.parseInt(parts.group("scope"));
      return Inet6Address.getByAddress(parts.group("host"), bytes.array(), scope);
    } catch (UnknownHostException e) {
      throw new IllegalStateException("The length is that of an address", e);
    }
  }

  private static byte octet(String digits) {
    int value = Integer.parseInt(digits);
    if (value > 0xFF) {
      throw new IllegalArgumentException("not an IP address");
    }
    return (byte) value;
  }

  /** Addresses are equal whatever their names. */
  @Override
  public boolean equal(InetAddress left, InetAddress right) {
    return left.equals(right);
  }

  @Override
  public int hash(InetAddress address) {
    return Arrays.hashCode(address.getAddress());
  }
}
