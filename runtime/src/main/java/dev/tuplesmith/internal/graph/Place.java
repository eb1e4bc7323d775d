package dev.tuplesmith.internal.graph;

import org.jspecify.annotations.Nullable;

/** Where in a topology a finding is. With a source, the stream is an input; without, an output. */
public record Place(
    @Nullable String component,
    @Nullable String source,
    @Nullable String stream,
    @Nullable String field) {
  public static final Place TOPOLOGY = new Place(null, null, null, null);

  public static Place of(String component) {
    return new Place(component, null, null, null);
  }

  public static Place output(String component, String stream) {
    return new Place(component, null, stream, null);
  }

  public Place at(String fieldName) {
    return new Place(component, source, stream, fieldName);
  }

  @Override
  public String toString() {
    return (component == null ? "The topology" : "'" + component + "'")
        + (source == null ? "" : " from '" + source + "'")
        + (stream == null ? "" : ", stream '" + stream + "'")
        + (field == null ? "" : ", field '" + field + "'");
  }
}
