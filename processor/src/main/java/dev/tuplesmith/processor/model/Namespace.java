package dev.tuplesmith.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;

/**
 * What a generated class has to share its source file with.
 *
 * @param types every class of the user's that the source names
 * @param inheritedNames the nested types and constants that an implementation of the schema
 *     inherits
 * @param warnings what merely naming the user's code causes, as {@code SuppressWarnings} calls it
 * @param hidden the classes that the source needs but cannot name, such as private ones
 */
public record Namespace(
    Set<ClassName> types,
    Set<String> inheritedNames,
    List<String> warnings,
    Set<ClassName> hidden) {

  public Namespace(Set<ClassName> types, Set<String> inheritedNames, List<String> warnings) {
    this(types, inheritedNames, warnings, Set.of());
  }
}
