package dev.tuplesmith.topology;

import dev.tuplesmith.internal.component.dispatch.TaskOutput;
import java.io.Serializable;

/**
 * Is serialized with its bolt, so that outlets which the bolt keeps in fields still lead to it.
 * Submitted topologies name this class.
 */
final class BoltOutput extends TaskOutput implements Serializable {
  private static final long serialVersionUID = 1;
}
