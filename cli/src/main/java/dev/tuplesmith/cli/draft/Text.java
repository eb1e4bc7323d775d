package dev.tuplesmith.cli.draft;

import java.util.stream.Collectors;

/** Keeps a topology's names from becoming code or markup in a draft. */
public final class Text {
  private static final int MAX_IN_COMMENT = 300;

  private Text() {}

  /**
   * A Java string in ASCII. A line end needs an octal escape, since javac undoes the others first.
   */
  public static String literal(String text) {
    return text.chars()
        .mapToObj(
            unit -> {
              if (unit == '"' || unit == '\\') {
                return "\\" + (char) unit;
              }
              return unit < ' ' ? "\\%03o".formatted(unit) : Character.toString(unit);
            })
        .collect(Collectors.joining("", "\"", "\""));
  }

  /** Plain text in Javadoc, on one line. */
  static String inComment(String text) {
    return text.codePoints()
        .limit(MAX_IN_COMMENT)
        .mapToObj(
            c ->
                c < ' ' || c > '~' || "<>&@{}*\\".indexOf(c) >= 0
                    ? "&#" + c + ";"
                    : Character.toString(c))
        .collect(Collectors.joining());
  }

  /** So that the compiler's encoding does not matter. */
  static String ascii(String source) {
    return source
        .chars()
        .mapToObj(unit -> unit > '~' ? "\\u%04x".formatted(unit) : Character.toString(unit))
        .collect(Collectors.joining());
  }

  /** Breaks a comment's sentences into lines. */
  static String wrapped(String sentences) {
    return sentences.replaceAll("(.{1,90})(?: |$)", "$1\n");
  }
}
