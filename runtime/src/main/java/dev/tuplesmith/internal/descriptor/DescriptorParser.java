package dev.tuplesmith.internal.descriptor;

import dev.tuplesmith.internal.codec.Scalars;
import dev.tuplesmith.wire.Kind;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a descriptor's lines, as docs/wire-format.md specifies them. */
public final class DescriptorParser {
  private static final String FORMAT = "tuplesmith 1";
  private static final int MAX_TYPE_DEPTH = 64;

  private final List<String> lines;

  /** The index of each line that is not blank. */
  private final int[] filled;

  private final List<StoredType> definitions = new ArrayList<>();
  private int lineIndex;
  private String line = "";
  private int column;

  public DescriptorParser(List<String> lines) {
    this.lines = lines;
    filled = IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isEmpty()).toArray();
  }

  public String parseName() {
    goTo(0);
    if (!line.equals(FORMAT)) {
      throw fault("expected '" + FORMAT + "'; a higher number needs a newer tuplesmith-runtime");
    }
    goTo(1);
    expect("schema ");
    String name = quoted();
    expectEnd();
    return name;
  }

  /** Headers are read first, since a type may name a definition below it. */
  public StoredType parseRoot() {
    for (int i = 2; i < Math.max(filled.length, 3); i++) {
      goTo(i);
      if (i == 2 || line.startsWith("#")) {
        expect("#" + definitions.size() + " ");
        Kind kind = i == 2 ? kind(Kind.STRUCT) : kind(Kind.STRUCT, Kind.ENUM, Kind.SEALED);
        definitions.add(new StoredType(kind, ""));
        expectEnd();
      }
    }
    int current = -1;
    Set<String> taken = new HashSet<>();
    for (int i = 2; i < filled.length; i++) {
      goTo(i);
      if (line.startsWith("#")) {
        current++;
        taken = new HashSet<>();
      } else {
        member(definitions.get(current), taken);
      }
    }
    return definitions.get(0);
  }

  private void member(StoredType owner, Set<String> taken) {
    expect("  ");
    String name = quoted();
    if (!taken.add(name)) {
      throw fault("this name stands twice");
    }
    owner.names.add(name);
    if (owner.kind != Kind.ENUM) {
      expect(" ");
      StoredType type = type(0);
      if (owner.kind == Kind.SEALED && type.kind != Kind.STRUCT && type.kind != Kind.ENUM) {
        throw fault("a sealed case must be a struct or an enum");
      }
      owner.parts.add(type);
    }
    expectEnd();
  }

  private StoredType type(int depth) {
    if (depth > MAX_TYPE_DEPTH) {
      throw fault("types are nested deeper than " + MAX_TYPE_DEPTH + " levels");
    }
    StoredType present = skipIf("#") ? reference() : inline(depth);
    return skipIf("?") ? new StoredType(Kind.NULLABLE, "", present) : present;
  }

  private StoredType reference() {
    String number = word();
    if (!number.matches("0|[1-9][0-9]{0,8}") || Integer.parseInt(number) >= definitions.size()) {
      throw fault("there is no such definition");
    }
    return definitions.get(Integer.parseInt(number));
  }

  private StoredType inline(int depth) {
    int start = column;
    String word = word();
    if (Scalars.labelled(word) != null) {
      return new StoredType(Kind.SCALAR, word);
    }
    column = start;
    Kind kind =
        kind(Kind.LIST, Kind.SET, Kind.ARRAY, Kind.MAP, Kind.THRIFT, Kind.OPAQUE, Kind.SERIALIZED);
    if (kind == Kind.THRIFT || kind == Kind.OPAQUE || kind == Kind.SERIALIZED) {
      expect("(");
      StoredType type = new StoredType(kind, quoted());
      expect(")");
      return type;
    }
    expect("<");
    StoredType type = new StoredType(kind, "", type(depth + 1));
    if (kind == Kind.MAP) {
      expect(",");
      type.parts.add(type(depth + 1));
    }
    expect(">");
    return type;
  }

  private Kind kind(Kind... allowed) {
    String word = word();
    for (Kind kind : allowed) {
      if (kind.name().toLowerCase(Locale.ROOT).equals(word)) {
        return kind;
      }
    }
    throw fault("this is not a type that may stand here");
  }

  private String word() {
    int start = column;
    while (column < line.length() && Character.isLetterOrDigit(line.charAt(column))) {
      column++;
    }
    return line.substring(start, column);
  }

  private String quoted() {
    expect("\"");
    StringBuilder text = new StringBuilder();
    while (!skipIf("\"")) {
      if (column == line.length()) {
        throw fault("a name has no closing quote");
      }
      text.append(skipIf("\\") ? escaped() : line.charAt(column++));
    }
    return text.toString();
  }

  private char escaped() {
    expect("u");
    String digits = line.substring(column, Math.min(column + 4, line.length()));
    if (digits.length() < 4 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw fault("expected four hex digits");
    }
    column += 4;
    return (char) HexFormat.fromHexDigits(digits);
  }

  private void goTo(int index) {
    lineIndex = index < filled.length ? filled[index] : lines.size();
    line = index < filled.length ? lines.get(lineIndex) : "";
    column = 0;
  }

  private boolean skipIf(String text) {
    boolean found = line.startsWith(text, column);
    column += found ? text.length() : 0;
    return found;
  }

  private void expect(String text) {
    if (!skipIf(text)) {
      throw fault("expected '" + text + "'");
    }
  }

  private void expectEnd() {
    if (column < line.length()) {
      throw fault("expected the end of the line");
    }
  }

  private WireFormatException fault(String problem) {
    return new WireFormatException(
        "Corrupt descriptor at line %d, column %d: %s"
            .formatted(lineIndex + 1, column + 1, problem));
  }
}
