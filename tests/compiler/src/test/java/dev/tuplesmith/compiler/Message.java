package dev.tuplesmith.compiler;

import java.io.File;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** What a compiler reported, and on which line of which file. */
record Message(Diagnostic.Kind kind, String file, long line, String text) {
  private static final Pattern TAG = Pattern.compile("\\[(\\p{Lu}\\w+)] ");

  static Message of(Diagnostic<? extends JavaFileObject> diagnostic) {
    JavaFileObject source = diagnostic.getSource();
    return new Message(
        diagnostic.getKind(),
        source == null ? "" : new File(source.getName()).getName(),
        diagnostic.getLineNumber(),
        diagnostic.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
  }

  /** The processor's tag, or the empty string for one of the compiler's own messages. */
  String tag() {
    Matcher tag = TAG.matcher(text);
    return tag.lookingAt() ? tag.group(1) : "";
  }

  @Override
  public String toString() {
    return file + ":" + line + ": " + text;
  }
}
