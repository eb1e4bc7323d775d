package dev.tuplesmith.internal.type;

import dev.tuplesmith.wire.WireFormatException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a descriptor's lines, as docs/reference/wire-format.md specifies them. */
final class DescriptorParser {
  private static final int MAX_TYPE_DEPTH = 64;

  private static final Set<Kind> CASES = EnumSet.of(Kind.STRUCT, Kind.ENUM, Kind.OPEN);
  private static final Set<Kind> DEFINED = EnumSet.of(Kind.STRUCT, Kind.ENUM, Kind.SEALED);

  private final List<String> lines;

  /** The index of each line that is not blank. */
  private final int[] filled;

  private final List<RecordedType> definitions = new ArrayList<>();
  private int format;
  private int lineIndex;
  private String line = "";
  private int column;

  DescriptorParser(List<String> lines) {
    this.lines = lines;
    filled = IntStream.range(0, lines.size()).filter(i -> !lines.get(i).isEmpty()).toArray();
  }

  String parseName() {
    goTo(0);
    format = List.of("tuplesmith 1", "tuplesmith 2", "tuplesmith 3").indexOf(line) + 1;
    if (format == 0) {
      throw fault(
          "expected 'tuplesmith 1', 2 or 3; a higher number needs a newer tuplesmith-runtime");
    }
    goTo(1);
    expect("schema ");
    String name = quoted();
    expectEnd();
    return name;
  }

  /** Headers are read first, since a type may name a definition below it. */
  List<RecordedType> parseDefinitions() {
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

  /** Reads a side file, each line of which starts with one of these definitions. */
  List<FieldNote> parseNotes(List<RecordedType> described) {
    definitions.addAll(described);
    List<FieldNote> notes = new ArrayList<>();
    for (int i = 0; i < filled.length; i++) {
      goTo(i);
      expect("#");
      RecordedType owner = reference();
      boolean isOfField = line.startsWith(" \"", column) && skipIf(" ");
      String field = isOfField ? quoted() : "";
      if (isOfField && !owner.names.contains(field)) {
        throw fault("the descriptor has no such field");
      }
      String word = skipIf(" ") ? word() : "";
      String argument = skipIf(" ") ? quoted() : "";
      expectEnd();
      notes.add(new FieldNote(definitions.indexOf(owner), field, word, argument));
    }
    return notes;
  }

  private RecordedType definition(boolean isRoot) {
    if (format >= 2 && skipIf(Labels.CLASS)) {
      return new RecordedType(Kind.STRUCT, Labels.CLASS);
    }
    return new RecordedType(kind(isRoot ? Kind.STRUCT::equals : DEFINED::contains), "");
  }

  private void member(RecordedType owner, Set<String> taken) {
    expect("  ");
    String name = quoted();
    if (!taken.add(name)) {
      throw fault("this name stands twice");
    }
    owner.names.add(name);
    if (owner.kind() != Kind.ENUM) {
      expect(" ");
      RecordedType type = type(0);
      if (owner.kind() == Kind.SEALED && !CASES.contains(type.kind())) {
        throw fault("a sealed case must be a struct or an enum");
      }
      owner.parts.add(type);
    }
    expectEnd();
  }

  private RecordedType type(int depth) {
    if (depth > MAX_TYPE_DEPTH) {
      throw fault("types are nested deeper than " + MAX_TYPE_DEPTH + " levels");
    }
    RecordedType type = skipIf("#") ? reference() : inline(depth);
    // Only an Optional in a class, which may itself be null, takes more than one mark.
    for (int marks = 0;
        marks < (format >= 2 ? MAX_TYPE_DEPTH - depth + 1 : 1) && skipIf("?");
        marks++) {
      type = new RecordedType(Kind.NULLABLE, "", type);
    }
    return type;
  }

  private RecordedType reference() {
    String number = word();
    if (!number.matches("0|[1-9][0-9]{0,8}") || Integer.parseInt(number) >= definitions.size()) {
      throw fault("there is no such definition");
    }
    return definitions.get(Integer.parseInt(number));
  }

  private RecordedType inline(int depth) {
    int start = column;
    String word = word();
    if (Labels.isScalar(word)) {
      return new RecordedType(Kind.SCALAR, word);
    }
    if (format >= 2 && word.equals("any")) {
      return new RecordedType(Kind.OPEN, "");
    }
    column = start;
    if (format >= 2 && skipIf(Labels.SHARED)) {
      return withArguments(kind(Kind::isCollectionOrMap), Labels.SHARED, depth);
    }
    Kind kind = kind(any -> true);
    return switch (kind.layout()) {
      case COUNTED, TAGGED -> withArguments(kind, "", depth);
      case BYTES, KRYO, LONG_BYTES -> labelled(kind);
      case SCALAR, FLAGGED, CONSTANT, FIELDS, CASE, AS_PART -> throw misplaced();
    };
  }

  private RecordedType labelled(Kind kind) {
    expect("(");
    RecordedType type = new RecordedType(kind, quoted());
    expect(")");
    return type;
  }

  private RecordedType withArguments(Kind kind, String label, int depth) {
    RecordedType type = new RecordedType(kind, label);
    for (int i = 0; i < kind.arguments(); i++) {
      expect(i == 0 ? "<" : ",");
      type.parts.add(type(depth + 1));
    }
    expect(">");
    return type;
  }

  private Kind kind(Predicate<Kind> allowed) {
    String word = word();
    return Stream.of(Kind.values())
        .filter(kind -> kind.word().equals(word) && kind.sinceFormat() <= format)
        .filter(allowed)
        .findFirst()
        .orElseThrow(this::misplaced);
  }

  private WireFormatException misplaced() {
    return fault("this is not a type that may stand here");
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
