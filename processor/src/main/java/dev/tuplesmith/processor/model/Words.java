package dev.tuplesmith.processor.model;

import java.util.Locale;
import java.util.regex.Pattern;

/** Changes the case convention of an identifier. */
public final class Words {
  /** Before a capital that follows a small letter or a digit, or that ends a run of capitals. */
  private static final Pattern BOUNDARY =
      Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");

  private static final int SHORT_NAME = 48;

  private Words() {}

  /** {@code pageURLHash} gives {@code page_url_hash} with an underscore. */
  public static String lowerCase(String identifier, String separator) {
    return BOUNDARY.matcher(identifier).replaceAll(separator).toLowerCase(Locale.ROOT);
  }

  public static String constantCase(String identifier) {
    return BOUNDARY.matcher(identifier).replaceAll("_").toUpperCase(Locale.ROOT);
  }

  public static String shortened(String identifier) {
    int length = Math.min(SHORT_NAME, identifier.codePointCount(0, identifier.length()));
    return identifier.substring(0, identifier.offsetByCodePoints(0, length));
  }

  public static String capitalized(String identifier) {
    return Character.toUpperCase(identifier.charAt(0)) + identifier.substring(1);
  }
}
