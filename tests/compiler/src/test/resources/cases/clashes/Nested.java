package clashes;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;

/** Its members hide names that the generated implementation needs. */
@StreamSchema
public interface Nested {
  String Types = "";
  String Objects = "";
  String Double = "";

  record Builder(int id) {}

  record Serializer(int id) {}

  record Immutable(int id) {}

  record Object(int id) {}

  record Optional(int id) {}

  record WireReader(int id) {}

  record Struct(int id) {}

  interface Override {}

  Builder builder();

  Serializer serializer();

  Immutable immutable();

  Object object();

  java.util.Optional<Optional> optional();

  Struct struct();

  double level();

  @Default
  default String label() {
    return Types;
  }
}
