package dev.tuplesmith.internal.survey.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tuplesmith.internal.type.SchemaFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of one task's survey, as docs/reference/wire-format.md specifies it. */
public final class SurveyFile {
  public static final String SUFFIX = ".survey";

  private static final String FIRST_WORDS = "tuplesmith survey ";
  private static final String HEADER = FIRST_WORDS + 2;
  private static final List<String> HEADERS = List.of(FIRST_WORDS + 1, HEADER);
  private static final String LAST_LINE = "end";
  private static final String INDENT = "  ";
  private static final int MAX_BYTES = 64 << 20;
  private static final int MAX_DEPTH = 64;
  private static final Pattern LINE = Pattern.compile("( *+)(\\d{1,15}) ([a-z]++)");
  private static final Pattern NAME = Pattern.compile(" \"([^\"]*+)\"");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
  private static final Pattern ESCAPED = Pattern.compile("[^ -~]|[\"\\\\]");

  private SurveyFile() {}

  public static String textOf(Tally survey) {
    StringBuilder text = new StringBuilder(HEADER).append('\n');
    append(survey, "", text);
    return text.append(LAST_LINE).append('\n').toString();
  }

  private static void append(Tally parent, String indent, StringBuilder text) {
    for (Tally line : parent.children()) {
      text.append(indent).append(line.count()).append(' ').append(line.note());
      line.names().forEach(name -> text.append(" \"").append(escaped(name)).append('"'));
      append(line, indent + INDENT, text.append('\n'));
    }
  }

  /** As in a descriptor. */
  private static String escaped(String name) {
    return ESCAPED
        .matcher(name)
        .replaceAll(
            found ->
                found
                    .group()
                    .chars()
                    .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                    .collect(Collectors.joining()));
  }

  /** Refuses a file that is cut short, damaged or of another kind. */
  public static Tally read(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new IOException(file + ": it is larger than 64 MiB, which no survey's file is");
    }
    List<String> lines = SchemaFiles.lines(new String(Files.readAllBytes(file), UTF_8));
    List<String> filled = lines.stream().filter(line -> !line.isEmpty()).toList();
    if (filled.isEmpty() || !filled.get(0).startsWith(FIRST_WORDS)) {
      throw new IOException(file + ": it is not a survey");
    } else if (!HEADERS.contains(filled.get(0))) {
      throw new IOException(file + ": its format needs a newer Tuplesmith");
    } else if (!filled.get(filled.size() - 1).equals(LAST_LINE)) {
      throw new IOException(file + ": it is cut short");
    }
    List<Tally> path = new ArrayList<>(List.of(new Tally()));
    for (int i = lines.indexOf(filled.get(0)) + 1; i < lines.lastIndexOf(LAST_LINE); i++) {
      if (!lines.get(i).isEmpty() && !addLine(lines.get(i), path)) {
        throw new IOException(file + ": line " + (i + 1) + " is damaged");
      }
    }
    return path.get(0);
  }

  private static boolean addLine(String line, List<Tally> path) {
    Matcher start = LINE.matcher(line);
    if (!start.lookingAt()) {
      return false;
    }
    int depth = start.group(1).length() / INDENT.length();
    Note note =
        Stream.of(Note.values())
            .filter(each -> each.toString().equals(start.group(3)))
            .findFirst()
            .orElse(null);
    List<String> names = new ArrayList<>();
    Matcher name = NAME.matcher(line);
    int at = start.end();
    for (; name.region(at, line.length()).lookingAt(); at = name.end()) {
      names.add(unescaped(name.group(1)));
    }
    if (note == null
        || at < line.length()
        || depth >= Math.min(path.size(), MAX_DEPTH)
        || names.size() < fewestNames(note)) {
      return false;
    }
    path.subList(depth + 1, path.size()).clear();
    path.add(path.get(depth).child(note, names).add(Long.parseLong(start.group(2))));
    return true;
  }

  private static int fewestNames(Note note) {
    return switch (note) {
      case STREAM, READER, MISFIT, UNMATCHED, INPUT, SOURCE -> 2;
      case SCHEMA,
          CODE,
          LENGTH,
          FIELD,
          TRIAL,
          CLASS,
          MEMBER,
          TYPE,
          ARGUMENTS,
          COMPONENT,
          OPAQUE,
          UNWRITABLE ->
          1;
      case DIRECT,
          TICKS,
          LOOKS,
          MISFITS,
          NULL,
          OTHER,
          ELEMENTS,
          KEYS,
          VALUES,
          PUBLIC,
          LINEAGE,
          ABSTRACT,
          RECORD ->
          0;
    };
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    String.valueOf((char) HexFormat.fromHexDigits(found.group(1)))));
  }
}
