package dev.tuplesmith.cli.draft;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What to do with a draft, bolt by bolt. */
final class Steps {
  private final Observations survey;
  private final SchemaNames names;
  private final Map<SeenStream, Drafted> schemaOf = new HashMap<>();

  Steps(Observations survey, List<Drafted> schemas, SchemaNames names) {
    this.survey = survey;
    this.names = names;
    schemas.forEach(schema -> schema.streams().forEach(stream -> schemaOf.put(stream, schema)));
  }

  List<String> lines() {
    if (schemaOf.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "1. Read the comments in the draft. Rename what you like: @StreamField keeps a field's name.");
    lines.add(
        "2. Call %s.expectAll(conf), run the topology again, and look for misfits with 'survey'."
            .formatted(names.streams().simpleName()));
    lines.add(
        "3. Move the components over in this order. A typed list or map is immutable, so its readers come first.");
    for (String component : readersFirst()) {
      List<String> steps = stepsOf(component);
      if (!steps.isEmpty()) {
        lines.add("   '" + component + "'");
        steps.forEach(step -> lines.add("     " + step));
      }
    }
    lines.add("4. After each, call TopologyCheck.verify(topology, conf, Survey.read(folder)).");
    return lines;
  }

  private List<String> stepsOf(String component) {
    List<SeenStream> drafted = survey.streams().stream().filter(schemaOf::containsKey).toList();
    Stream<String> reads =
        drafted.stream()
            .filter(stream -> stream.readers().contains(component))
            .map(
                stream ->
                    "read %s with %s.from(tuple)"
                        .formatted(
                            stream, requireNonNull(schemaOf.get(stream)).generated().simpleName()));
    Stream<String> emits =
        drafted.stream()
            .filter(stream -> stream.component().equals(component))
            .map(
                stream ->
                    "declare and emit stream '%s' through %s.%s"
                        .formatted(
                            stream.id(),
                            names.streams().simpleName(),
                            names.constantOf(requireNonNull(schemaOf.get(stream)), stream)));
    return Stream.concat(reads, emits).toList();
  }

  /** In a loop, the component that was reached first comes last. */
  private List<String> readersFirst() {
    Map<String, Set<String>> readers = new TreeMap<>();
    survey
        .streams()
        .forEach(
            stream ->
                readers
                    .computeIfAbsent(stream.component(), id -> new TreeSet<>())
                    .addAll(stream.readers()));
    Set<String> read = readers.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    List<String> order = new ArrayList<>();
    Set<String> reached = new HashSet<>();
    readers.keySet().stream()
        .sorted(Comparator.comparing(read::contains))
        .forEach(component -> visit(component, readers, reached, order));
    return order;
  }

  private static void visit(
      String component, Map<String, Set<String>> readers, Set<String> reached, List<String> order) {
    if (reached.add(component)) {
      readers
          .getOrDefault(component, Set.of())
          .forEach(reader -> visit(reader, readers, reached, order));
      order.add(component);
    }
  }
}
