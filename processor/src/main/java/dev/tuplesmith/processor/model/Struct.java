package dev.tuplesmith.processor.model;

import com.palantir.javapoet.ClassName;
import dev.tuplesmith.processor.internal.layout.ClassLayout;
import dev.tuplesmith.processor.model.FieldType.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A schema, or a plain record or class with its type arguments filled in.
 *
 * @param generated the class that holds its codec if it is a schema; a plain record's codec is
 *     generated into each class that needs it
 * @param fields in the order of their positions
 * @param declared the same fields in the order of their declaration
 * @param layout null unless the runtime takes it apart, as it does a class
 */
public record Struct(
    StructType type,
    boolean isRecord,
    @Nullable ClassName generated,
    List<FieldModel> fields,
    List<FieldModel> declared,
    @Nullable ClassLayout layout) {

  /** An interface or a record, whose codec is generated. */
  public Struct(
      StructType type,
      boolean isRecord,
      @Nullable ClassName generated,
      List<FieldModel> fields,
      List<FieldModel> declared) {
    this(type, isRecord, generated, fields, declared, null);
  }

  public boolean isClass() {
    return layout != null;
  }

  /** Whether a stream, or an earlier version, may be without this field. */
  public boolean mayLack(FieldModel field) {
    return switch (field.presence()) {
      case REQUIRED -> false;
      case NULLABLE -> isClass();
      case OPTIONAL, DEFAULTED -> true;
    };
  }

  /** Whether a value that lacks this field would get a null that nobody has asked for. */
  public boolean wouldBeLeftNull(FieldModel field) {
    return layout != null
        && layout.uninitialized().contains(field.accessor())
        && field.presence() == FieldModel.Presence.NULLABLE
        && field.fallback() == null;
  }

  public boolean isInterface() {
    return !isRecord && !isClass();
  }
}
