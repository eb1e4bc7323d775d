package dev.tuplesmith.processor.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tuplesmith.processor.model.FieldType.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that is needed to generate one schema's class and descriptor.
 *
 * @param name the schema's identity in stored data
 * @param structs the root and every struct inside it, by key
 * @param carried the annotations that the generated class repeats
 */
public record SchemaModel(
    String name,
    ClassName generated,
    boolean isPublic,
    Struct root,
    Map<String, Struct> structs,
    List<Parent> parents,
    Namespace namespace,
    String javadoc,
    List<AnnotationSpec> carried,
    Storage storage) {

  public SchemaModel(
      String name,
      ClassName generated,
      boolean isPublic,
      Struct root,
      Map<String, Struct> structs,
      List<Parent> parents,
      Namespace namespace,
      String javadoc) {
    this(
        name,
        generated,
        isPublic,
        root,
        structs,
        parents,
        namespace,
        javadoc,
        List.of(),
        new Storage(true, Map.of()));
  }

  /** A schema that this one extends, with those of this one's fields that it supplies. */
  public record Parent(TypeName type, List<FieldModel> fields) {}

  /**
   * What the source says of stored values.
   *
   * @param removed what each struct's own {@code StreamSchema} and its parents' list, by key
   */
  public record Storage(boolean isStored, Map<String, List<String>> removed) {}

  /** The names of the fields that were removed from a struct on purpose, in a fixed order. */
  public List<String> removedFrom(StructType struct, String simpleName) {
    String prefix = simpleName + ".";
    return Stream.concat(
            storage.removed().getOrDefault(struct.key(), List.of()).stream(),
            storage.removed().values().stream()
                .flatMap(List::stream)
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length())))
        .distinct()
        .sorted()
        .toList();
  }

  public TypeName type() {
    return root.type().javaType();
  }

  public List<FieldModel> fields() {
    return root.fields();
  }

  public Struct struct(StructType type) {
    return Objects.requireNonNull(structs.get(type.key()));
  }

  /** The type and every type inside it, each once, breadth first. */
  public List<FieldType> reachableFrom(FieldType start) {
    List<FieldType> found = new ArrayList<>(List.of(start));
    Set<FieldType> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      partsOf(found.get(i)).stream().filter(seen::add).forEach(found::add);
    }
    return found;
  }

  private List<FieldType> partsOf(FieldType type) {
    return type instanceof StructType struct
        ? struct(struct).fields().stream().map(FieldModel::type).toList()
        : type.parts();
  }
}
