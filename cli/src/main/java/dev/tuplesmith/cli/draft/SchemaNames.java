package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.internal.survey.files.SeenComponent;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Names the schemas of one package, and the class and the constants that stand for their streams.
 */
public final class SchemaNames {
  /** Names that a draft or the code that is generated from it uses. */
  private static final List<String> RESERVED =
      List.of(
          "Nullable",
          "Optional",
          "List",
          "Map",
          "Set",
          "Schema",
          "Survey",
          "Tuple",
          "Values",
          "Fields",
          "Config",
          "Open",
          "Opaque",
          "Builder",
          "Keys",
          "Key",
          "TypedStream",
          "TopologyCheck");

  /** Words that say nothing of what a stream carries. */
  private static final Pattern FILLER =
      Pattern.compile(
          "(default|stream|bolt|spout|fields?|out|output|name|id|abstract|base|\\p{L}{0,2})\\d*");

  /** Storm's classes that run a user's component, and lambdas. */
  private static final Pattern WRAPPER =
      Pattern.compile("org\\.apache\\.storm\\.(topology|coordination|lambda)\\..*|.*\\$Lambda");

  private static final int FEW_WORDS = 2;
  private static final int MOST_FIELDS = 3;

  private final String packageName;
  private final Names classes;
  private final Set<String> wanted = new HashSet<>();
  private final Names constantNames = new Names(List.of());
  private final Map<List<?>, String> constants = new HashMap<>();
  private final ClassName streams;

  /** Takes the simple names of the application's classes, which no new class may hide. */
  public SchemaNames(String packageName, Collection<String> taken) {
    this.packageName = packageName;
    classes = new Names(Stream.concat(RESERVED.stream(), taken.stream()).toList());
    streams =
        ClassName.get(
            packageName,
            classes.claim(taken.contains("Streams") ? "TypedStreams" : "Streams", "Class"));
  }

  /** The class with a constant for each stream. */
  public ClassName streams() {
    return streams;
  }

  /** The binary name of the class that does a component's work, if the survey tells. */
  public static Optional<String> mainClassOf(SeenComponent component) {
    List<String> own =
        component.classes().stream().filter(WRAPPER.asMatchPredicate().negate()).toList();
    return own.size() == 1 ? Optional.of(own.get(0)) : Optional.empty();
  }

  /**
   * By the streams' id, a constant in the code, a few fields, or what emits them: the first of
   * these that says something, and that no other schema has.
   *
   * @param constants those that hold the streams' id or fields
   * @param emitters the binary names of the classes that emit the streams
   */
  public ClassName claim(
      List<SeenStream> streams, Collection<String> constants, Collection<String> emitters) {
    List<String> fields = streams.get(0).fields();
    List<String> ofFields =
        fields.stream().limit(MOST_FIELDS).flatMap(field -> Names.wordsOf(field).stream()).toList();
    boolean fieldsSuffice =
        fields.size() <= FEW_WORDS
            && ofFields.size() <= FEW_WORDS
            && !ofFields.stream().allMatch(FILLER.asMatchPredicate());
    List<String> candidates =
        Stream.of(
                stemOf(streams.stream().map(SeenStream::id)),
                stemOf(constants.stream()),
                Optional.of(Names.upperCamel(ofFields)).filter(any -> fieldsSuffice),
                stemOf(emitters.stream().map(name -> name.replaceFirst(".*[.$]", "")))
                    .map(stem -> stem + "Output"),
                stemOf(streams.stream().map(SeenStream::component)).map(stem -> stem + "Output"),
                Optional.of(Names.upperCamel(ofFields)))
            .flatMap(Optional::stream)
            .toList();
    return claim(candidates.stream().filter(wanted::add).findFirst().orElse(candidates.get(0)));
  }

  /** For what this class reads. */
  public ClassName claimInput(String reader) {
    return claim(stemOf(Stream.of(reader)).orElse("Bolt") + "Input");
  }

  private ClassName claim(String name) {
    boolean isInJavaLang = Object.class.getResource(name + ".class") != null;
    return ClassName.get(
        packageName, classes.claim(isInJavaLang ? name + "Event" : name, "Event", "Tuple"));
  }

  /** The one name without the filler at its ends. Empty if the names differ, or nothing is left. */
  private static Optional<String> stemOf(Stream<String> names) {
    List<String> stems = names.map(SchemaNames::stemOf).distinct().toList();
    return stems.size() == 1 && !stems.get(0).isEmpty()
        ? Optional.of(stems.get(0))
        : Optional.empty();
  }

  private static String stemOf(String name) {
    List<String> words = new ArrayList<>(Names.wordsOf(name));
    while (!words.isEmpty() && FILLER.matcher(words.get(words.size() - 1)).matches()) {
      words.remove(words.size() - 1);
    }
    return Names.upperCamel(
        words.stream().dropWhile(word -> word.matches("stream|abstract|base")).toList());
  }

  /** Components that emit one schema under one id share a constant. */
  public String constantOf(Drafted schema, SeenStream stream) {
    return constants.computeIfAbsent(
        List.of(schema.name(), stream.id(), stream.isDirect()),
        kind -> {
          String name = stemOf(stream.id()).isEmpty() ? schema.name().simpleName() : stream.id();
          return constantNames.claim(
              String.join("_", Names.wordsOf(name)).toUpperCase(Locale.ROOT), "STREAM");
        });
  }
}
