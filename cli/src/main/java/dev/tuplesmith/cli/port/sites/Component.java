package dev.tuplesmith.cli.port.sites;

import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A spout or a bolt of one surveyed topology. */
public final class Component {
  final String id;

  /** Those of its classes that the source has. */
  final List<TypeElement> classes = new ArrayList<>();

  final List<SeenStream> inputs = new ArrayList<>();
  final List<SeenStream> outputs = new ArrayList<>();

  /** Whether it also runs code that the source does not show. */
  boolean hasHiddenCode;

  /** Why none of its code may be rewritten. */
  @Nullable String doubt;

  Component(String id) {
    this.id = id;
  }

  public List<TypeElement> classes() {
    return classes;
  }

  /** Without ticks. */
  public List<SeenStream> streamsRead() {
    return inputs.stream().filter(input -> !input.equals(Deployment.TICKS)).toList();
  }
}
