package dev.tuplesmith.cli.draft;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
    lines.add("3. Move the components over, in any order.");
    for (String component : components()) {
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

  private Set<String> components() {
    Set<String> all = new TreeSet<>();
    for (SeenStream stream : survey.streams()) {
      all.add(stream.component());
      all.addAll(stream.readers());
    }
    return all;
  }
}
