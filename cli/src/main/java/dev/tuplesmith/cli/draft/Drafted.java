package dev.tuplesmith.cli.draft;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;

/**
 * One drafted schema, and the streams that share it.
 *
 * @param guesses for each field, from what all those streams carried
 */
record Drafted(ClassName name, List<SeenStream> streams, List<Guess> guesses) {
  List<String> fields() {
    return streams.get(0).fields();
  }

  ClassName generated() {
    return name.peerClass(name.simpleName() + "Tuple");
  }

  long tuples() {
    return streams.stream().mapToLong(SeenStream::tuples).sum();
  }
}
