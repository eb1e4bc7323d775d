package dev.tuplesmith.internal.graph;

import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_COMPONENT_ID;
import static org.apache.storm.spout.CheckpointSpout.CHECKPOINT_STREAM_ID;

import dev.tuplesmith.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Draws a topology as a flowchart. Checkpoints, which Storm wires by itself, are left out. */
public final class Mermaid {
  /**
   * All that could be taken for Mermaid, HTML or Markdown. Even a space can: a line with "direction
   * TB" in it is a statement. Dashes and underscores inside a word mean nothing to any of them.
   */
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?!(?<=[\\p{L}\\p{N}])[-_](?=[\\p{L}\\p{N}]))(?!(?<=,) )[^\\p{L}\\p{N},?()]");

  private final Wiring wiring;
  private final Map<String, String> nodeIds = new HashMap<>();
  private final StringBuilder nodes = new StringBuilder();
  private final StringBuilder edges = new StringBuilder();
  private int looseEnds;

  public Mermaid(Wiring wiring) {
    this.wiring = wiring;
  }

  public String draw() {
    for (Component component : wiring.components()) {
      if (!component.id().equals(CHECKPOINT_COMPONENT_ID)) {
        node(component.id());
        wiring.inputsOf(component).forEach(this::drawInput);
        drawUnreadStreams(component);
      }
    }
    for (Wiring.Dangling input : wiring.dangling()) {
      List<String> label = List.of(text(input.stream()), "does not exist");
      edge(input.source(), input.stream(), "-.-x", label, node(input.bolt()));
    }
    return "flowchart LR\n" + nodes + edges;
  }

  private void drawInput(Subscription input) {
    List<String> label = label(input.source(), input.stream(), input.fields().toList());
    label.add("<i>" + text(input.grouping().toString()) + "</i>");
    edge(input.source(), input.stream(), "-->", label, node(input.bolt()));
  }

  private void drawUnreadStreams(Component source) {
    source
        .streams()
        .forEach(
            (stream, declared) -> {
              if (wiring.subscribersOf(source.id(), stream).isEmpty()) {
                List<String> label = label(source.id(), stream, declared.get_output_fields());
                edge(source.id(), stream, "-.->", label, "u" + looseEnds++ + "((\" \"))");
              }
            });
  }

  private List<String> label(String source, String stream, List<String> fields) {
    Component component = wiring.component(source);
    Schema<?> schema = component == null ? null : component.schemas().get(stream);
    List<String> lines = new ArrayList<>();
    if (schema == null) {
      lines.add("<b>" + text(stream) + "</b>");
      fields.forEach(field -> lines.add(text(field)));
    } else {
      lines.add("<b>" + pair(stream, schema) + "</b>");
      schema.codec().fields().forEach(field -> lines.add(pair(field.name(), field.codec())));
    }
    return lines;
  }

  private void edge(String source, String stream, String arrow, List<String> label, String to) {
    if (!stream.equals(CHECKPOINT_STREAM_ID)) {
      edges.append(
          "  %s %s|\"%s\"| %s\n".formatted(node(source), arrow, String.join("<br>", label), to));
    }
  }

  /** Ids are ours, since a user's could be a keyword such as "end". */
  private String node(String component) {
    String id = nodeIds.get(component);
    if (id == null) {
      id = "n" + nodeIds.size();
      nodeIds.put(component, id);
      String label = "[\"" + text(component) + "\"]";
      boolean spout = wiring.topology().get_spouts().containsKey(component);
      nodes.append("  ").append(id).append(spout ? "(" + label + ")" : label).append('\n');
    }
    return id;
  }

  private static String pair(String name, Object type) {
    return text(name) + ": " + text(type.toString());
  }

  private static String text(String name) {
    return name.isEmpty()
        ? " "
        : MARKUP.matcher(name).replaceAll(found -> "#" + found.group().codePointAt(0) + ";");
  }
}
