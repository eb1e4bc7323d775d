package dev.tuplesmith.internal.type;

import dev.tuplesmith.internal.codec.builtin.Scalars;
import dev.tuplesmith.internal.codec.classes.ClassCodec;
import dev.tuplesmith.internal.codec.shared.SharedCodec;
import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a descriptor's lines, as docs/wire-format.md specifies them. */
final class DescriptorParser {
  private static final int MAX_TYPE_DEPTH = 64;
  private static final Set<Kind> LABELLED =
      EnumSet.of(Kind.THRIFT, Kind.OPAQUE, Kind.SERIALIZED, Kind.MESSAGE);
  private static final Set<Kind> CASES = EnumSet.of(Kind.STRUCT, Kind.ENUM, Kind.OPEN);

  private final List<String> lines;

  /** The index of each line that is not blank. */
  private final int[] filled;

  private final List<WireType> definitions = new ArrayList<>();
  private boolean format2;
  private int lineIndex;
  private String line = "";
  private int column;

  DescriptorParser(List<String> lines) {
    this.lines = lines;
    filled = IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isEmpty()).toArray();
  }

  String parseName() {
    goTo(0);
    format2 = line.equals("tuplesmith 2");
    if (!format2 && !line.equals("tuplesmith 1")) {
      throw fault("expected 'tuplesmith 1' or 2; a higher number needs a newer tuplesmith-runtime");
    }
    goTo(1);
    expect("schema ");
    String name = quoted();
    expectEnd();
    return name;
  }

  /** Headers are read first, since a type may name a definition below it. */
  List<WireType> parseDefinitions() {
    for (int i = 2; i < Math.max(filled.length, 3); i++) {
      goTo(i);
      if (i == 2 || line.startsWith("#")) {
        expect("#" + definitions.size() + " ");
        definitions.add(definition(i == 2));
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
    return List.copyOf(definitions);
  }

  /** Reads a side file, each line of which starts with a member of one of these definitions. */
  List<FieldNote> parseNotes(List<WireType> described) {
    definitions.addAll(described);
    List<FieldNote> notes = new ArrayList<>();
    for (int i = 0; i < filled.length; i++) {
      goTo(i);
      expect("#");
      WireType owner = reference();
      expect(" ");
      String field = quoted();
      if (!owner.names.contains(field)) {
        throw fault("the descriptor has no such field");
      }
      String word = skipIf(" ") ? word() : "";
      String argument = skipIf(" ") ? quoted() : "";
      expectEnd();
      notes.add(new FieldNote(definitions.indexOf(owner), field, word, argument));
    }
    return notes;
  }

  private WireType definition(boolean isRoot) {
    if (format2 && skipIf(ClassCodec.LABEL)) {
      return new WireType(Kind.STRUCT, ClassCodec.LABEL);
    }
    return new WireType(isRoot ? kind(Kind.STRUCT) : kind(Kind.STRUCT, Kind.ENUM, Kind.SEALED), "");
  }

  private void member(WireType owner, Set<String> taken) {
    expect("  ");
    String name = quoted();
    if (!taken.add(name)) {
      throw fault("this name stands twice");
    }
    owner.names.add(name);
    if (owner.kind != Kind.ENUM) {
      expect(" ");
      WireType type = type(0);
      if (owner.kind == Kind.SEALED && !CASES.contains(type.kind)) {
        throw fault("a sealed case must be a struct or an enum");
      }
      owner.parts.add(type);
    }
    expectEnd();
  }

  private WireType type(int depth) {
    if (depth > MAX_TYPE_DEPTH) {
      throw fault("types are nested deeper than " + MAX_TYPE_DEPTH + " levels");
    }
    WireType type = skipIf("#") ? reference() : inline(depth);
    // Only an Optional in a class, which may itself be null, takes more than one mark.
    for (int marks = 0;
        marks < (format2 ? MAX_TYPE_DEPTH - depth + 1 : 1) && skipIf("?");
        marks++) {
      type = new WireType(Kind.NULLABLE, "", type);
    }
    return type;
  }

  private WireType reference() {
    String number = word();
    if (!number.matches("0|[1-9][0-9]{0,8}") || Integer.parseInt(number) >= definitions.size()) {
      throw fault("there is no such definition");
    }
    return definitions.get(Integer.parseInt(number));
  }

  private WireType inline(int depth) {
    int start = column;
    String word = word();
    if (Scalars.labelled(word) != null) {
      return new WireType(Kind.SCALAR, word);
    }
    if (format2 && word.equals("any")) {
      return new WireType(Kind.OPEN, "");
    }
    column = start;
    if (format2 && skipIf(SharedCodec.LABEL)) {
      return container(kind(Kind.LIST, Kind.SET, Kind.MAP), SharedCodec.LABEL, depth);
    }
    Kind kind =
        format2 && (word.equals("open") || word.equals("message"))
            ? kind(Kind.OPEN, Kind.MESSAGE)
            : kind(
                Kind.LIST,
                Kind.SET,
                Kind.ARRAY,
                Kind.MAP,
                Kind.THRIFT,
                Kind.OPAQUE,
                Kind.SERIALIZED);
    if (LABELLED.contains(kind)) {
      expect("(");
      WireType type = new WireType(kind, quoted());
      expect(")");
      return type;
    }
    return container(kind, "", depth);
  }

  private WireType container(Kind kind, String label, int depth) {
    expect("<");
    WireType type = new WireType(kind, label, type(depth + 1));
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
