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
    List<AnnotationSpec> carried) {

  public SchemaModel(
      String name,
      ClassName generated,
      boolean isPublic,
      Struct root,
      Map<String, Struct> structs,
      List<Parent> parents,
      Namespace namespace,
      String javadoc) {
    this(name, generated, isPublic, root, structs, parents, namespace, javadoc, List.of());
  }

  /** A schema that this one extends, with those of this one's fields that it supplies. */
  public record Parent(TypeName type, List<FieldModel> fields) {}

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
