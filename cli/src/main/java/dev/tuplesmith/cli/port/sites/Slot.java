package dev.tuplesmith.cli.port.sites;

import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One field of one stream. */
public record Slot(SeenStream stream, int index) {
  public static Stream<Slot> allOf(SeenStream stream) {
    return IntStream.range(0, stream.fields().size()).mapToObj(index -> new Slot(stream, index));
  }

  public String name() {
    return stream.fields().get(index);
  }
}
