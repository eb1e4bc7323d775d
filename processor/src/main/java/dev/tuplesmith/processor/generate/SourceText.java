package dev.tuplesmith.processor.generate;

import java.util.HexFormat;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Keeps users' text from becoming code or markup in what is generated. */
final class SourceText {
  private SourceText() {}

  /** Writes the chosen chars as Java's Unicode escapes. */
  static String escape(String text, IntPredicate needsEscape) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (needsEscape.test(c)) {
        escaped.append('\\').append('u').append(HexFormat.of().toHexDigits(c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Source in ASCII, so that the compiler's encoding does not matter. */
  static String ascii(String source) {
    return escape(source, c -> c > '~');
  }

  /** A name, as plain text in Javadoc. */
  static String inJavadoc(String name) {
    String escaped = entities(name, c -> c < ' ' || c > '~' || "<>&@{}*/\\".indexOf(c) >= 0);
    return escaped.equals(name) ? "{@code " + name + "}" : "<code>" + escaped + "</code>";
  }

  /**
   * The main text of the user's Javadoc. Block tags belong to the original, links may need its
   * imports, and nothing may end the comment or start an escape.
   */
  static String description(String javadoc) {
    String main =
        javadoc
            .lines()
            .map(line -> line.replaceFirst("^ ", "").stripTrailing())
            .takeWhile(line -> !line.replaceFirst("^[*\\s]+", "").startsWith("@"))
            .collect(Collectors.joining("\n"))
            .replace("{@inheritDoc}", "")
            .replaceAll("\\{@return\\s+((?:[^{}]|\\{[^{}]*+})*+)}", "Holds $1.")
            .replaceAll("\\{@(?:link|linkplain|value)\\s+#?", "{@code ")
            .strip();
    return entities(main, c -> c == '\\').replace("*/", "*&#47;").replaceAll("(?m)^/", "&#47;");
  }

  private static String entities(String text, IntPredicate needsEntity) {
    return text.codePoints()
        .mapToObj(c -> needsEntity.test(c) ? "&#" + c + ";" : Character.toString(c))
        .collect(Collectors.joining());
  }
}
