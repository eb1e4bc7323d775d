package dev.tuplesmith.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;

/**
 * The standard streams. What a command prints from its input goes through here, and so is harmless
 * text.
 */
public final class Terminal {
  private static final Gson COMPACT =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
  private static final Gson INDENTED = COMPACT.newBuilder().setPrettyPrinting().create();

  private final InputStream in;
  private final PrintStream out;
  private final PrintWriter err;

  public Terminal(InputStream in, OutputStream out, OutputStream err) {
    this.in = in;
    this.out = new PrintStream(new BufferedOutputStream(out), false, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
  }

  public InputStream in() {
    return in;
  }

  /** Prints one line of the result. */
  public void line(String text) {
    out.println(harmless(text));
  }

  /** Prints the user's own source, which a tool must get back byte for byte. */
  public void verbatim(byte[] text) {
    out.writeBytes(text);
  }

  /** Prints maps, lists and scalars as one line of JSON. */
  public void json(Object value) {
    line(COMPACT.toJson(value));
  }

  public void indentedJson(Object value) {
    INDENTED.toJson(value).lines().forEach(this::line);
  }

  /** Prints one line on standard error. */
  public void error(String text) {
    out.flush();
    err.println(harmless(text));
  }

  /** Sends the rest of the result, and says whether all of it could be written. */
  public boolean flush() {
    return !out.checkError();
  }

  /** JSON and descriptors both read these escapes as the characters that they stand for. */
  public static String harmless(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints()
        .forEach(
            character -> {
              if (steersTerminal(character)) {
                for (char unit : Character.toChars(character)) {
                  shown.append("\\u%04x".formatted((int) unit));
                }
              } else {
                shown.appendCodePoint(character);
              }
            });
    return shown.toString();
  }

  /** A lone surrogate steers nothing, but UTF-8 would lose it. */
  private static boolean steersTerminal(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR,
          Character.SURROGATE ->
          true;
      default -> false;
    };
  }
}
