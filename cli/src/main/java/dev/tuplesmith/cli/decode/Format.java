package dev.tuplesmith.cli.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.tuplesmith.cli.io.BadInput;
import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** How stored bytes were saved. Text may be wrapped, and have any line ends or byte order mark. */
public enum Format {
  AUTO,
  RAW,
  HEX,
  BASE64;

  private static final Pattern TEXT = Pattern.compile("[\\s!-~]*+");
  private static final Pattern SPACE = Pattern.compile("\\s++");
  private static final Pattern HEX_PREFIX = Pattern.compile("(?<!\\S)0[xX]");
  private static final Pattern AFTER_PADDING = Pattern.compile("(?<==)(?!=)");

  /** The bytes that a file in this format stands for. */
  public byte[] decode(byte[] file) {
    return switch (this) {
      case AUTO -> detect(textOf(file)).decode(file);
      case RAW -> file;
      case HEX -> hex(hexDigits(textOf(file)));
      case BASE64 -> base64(withoutSpace(textOf(file)));
    };
  }

  /** No frame is text, since it starts with 0x00. */
  private static Format detect(String text) {
    if (!TEXT.matcher(text).matches()) {
      return RAW;
    }
    return isHex(hexDigits(text)) ? HEX : BASE64;
  }

  /** Windows PowerShell saves what a command prints as UTF-16. */
  private static String textOf(byte[] file) {
    String text = new String(file, ISO_8859_1);
    if (text.startsWith("\u00ff\u00fe") || text.startsWith("\u00fe\u00ff")) {
      return new String(file, UTF_16);
    }
    return text.startsWith("\u00ef\u00bb\u00bf") ? text.substring(3) : text;
  }

  private static String withoutSpace(String text) {
    return SPACE.matcher(text).replaceAll("");
  }

  private static String hexDigits(String text) {
    return withoutSpace(HEX_PREFIX.matcher(text).replaceAll(""));
  }

  private static boolean isHex(String digits) {
    return digits.chars().allMatch(HexFormat::isHexDigit);
  }

  private static byte[] hex(String digits) {
    if (!isHex(digits)) {
      throw new BadInput("it is not hex");
    } else if (digits.length() % 2 != 0) {
      throw new BadInput("it has an odd number of hex digits, so it is cut short or damaged");
    }
    return HexFormat.of().parseHex(digits);
  }

  /** Padding in the middle is where one value ends and the next begins. */
  private static byte[] base64(String digits) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      for (String value : AFTER_PADDING.split(digits.replace('-', '+').replace('_', '/'), -1)) {
        bytes.writeBytes(Base64.getDecoder().decode(value));
      }
    } catch (IllegalArgumentException quotesTheInput) {
      throw new BadInput("it is text, but neither hex nor whole base64");
    }
    return bytes.toByteArray();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
