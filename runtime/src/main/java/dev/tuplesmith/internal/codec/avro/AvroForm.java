package dev.tuplesmith.internal.codec.avro;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.apache.avro.LogicalType;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;

/** All of an Avro schema that decides what its bytes mean. It is part of the stored format. */
final class AvroForm {
  private AvroForm() {}

  static long fingerprint(Schema schema) {
    StringBuilder form = new StringBuilder(SchemaNormalization.toParsingForm(schema));
    appendMeanings(schema, form, new HashSet<>());
    return SchemaNormalization.fingerprint64(form.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** Avro's canonical form leaves out whether a number counts millis or micros, and its scale. */
  private static void appendMeanings(Schema schema, StringBuilder form, Set<String> seen) {
    LogicalType logical = schema.getLogicalType();
    form.append(';').append(logical == null ? "" : logical.getName());
    form.append(Objects.toString(schema.getObjectProp("scale"), ""));
    switch (schema.getType()) {
      case RECORD -> {
        if (seen.add(schema.getFullName())) {
          schema.getFields().forEach(field -> appendMeanings(field.schema(), form, seen));
        }
      }
      case UNION -> schema.getTypes().forEach(branch -> appendMeanings(branch, form, seen));
      case ARRAY -> appendMeanings(schema.getElementType(), form, seen);
      case MAP -> appendMeanings(schema.getValueType(), form, seen);
      default -> {}
    }
  }
}
