package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Makes every exception that the module throws. */
final class Errors {
  private Errors() {}

  /** Bad syntax and an unknown property keep Jackson's own exceptions, which callers catch. */
  static JsonProcessingException reading(StructCodec<?> schema, JsonMisfit misfit, JsonParser in) {
    if (misfit.showsNoValues()) {
      return withoutSource(schema, misfit, in.currentLocation());
    } else if (misfit.getCause() instanceof JsonMappingException jacksons) {
      return withPath(jacksons, schema, misfit);
    } else if (misfit.getCause() instanceof JsonProcessingException syntax) {
      return syntax;
    }
    String message = "Cannot read " + schema + ": " + misfit.getMessage();
    JsonMappingException error = MismatchedInputException.from(in, schema.javaType(), message);
    if (misfit.getCause() != null) {
      error.initCause(misfit.getCause());
    }
    return withPath(error, schema, misfit);
  }

  /** Jackson's exceptions quote the input through their parser and their location. */
  private static JsonProcessingException withoutSource(
      StructCodec<?> schema, JsonMisfit misfit, JsonLocation at) {
    JsonLocation bare =
        new JsonLocation(
            ContentReference.unknown(),
            at.getByteOffset(),
            at.getCharOffset(),
            at.getLineNr(),
            at.getColumnNr());
    String message = "Cannot read " + schema + ": " + misfit.getMessage();
    if (StreamReadException.class.isAssignableFrom(misfit.failureType())) {
      return new JsonParseException(null, message, bare, misfit.getCause());
    }
    JsonMappingException error =
        misfit.failureType() == UnrecognizedPropertyException.class
            ? new UnrecognizedPropertyException(
                null, message, bare, schema.javaType(), lastName(misfit), null)
            : new Mismatch(message, bare, schema.javaType());
    if (misfit.getCause() != null) {
      error.addSuppressed(misfit.getCause());
    }
    return withPath(error, schema, misfit);
  }

  private static String lastName(JsonMisfit misfit) {
    List<JsonMisfit.Step> path = misfit.path();
    return path.get(path.size() - 1).key().toString();
  }

  /** Jackson's factories take their location from a parser. */
  private static final class Mismatch extends MismatchedInputException {
    private static final long serialVersionUID = 1;

    Mismatch(String message, JsonLocation at, Class<?> type) {
      super(null, message, at);
      _targetType = type;
    }
  }

  static JsonMappingException writing(StructCodec<?> schema, JsonMisfit misfit, JsonGenerator out) {
    JsonMappingException error =
        misfit.getCause() instanceof JsonMappingException jacksons
            ? jacksons
            : JsonMappingException.from(
                out, "Cannot write " + schema + ": " + misfit.getMessage(), misfit.getCause());
    return withPath(error, schema, misfit);
  }

  static JsonMisfit unknown(JsonParser in, Class<?> type, String name, Collection<String> known) {
    String message =
        "Unrecognized field \"%s\" (class %s), not marked as ignorable"
            .formatted(name, type.getName());
    return JsonMisfit.from(
        new UnrecognizedPropertyException(
            in, message, in.currentLocation(), type, name, new ArrayList<>(known)));
  }

  static JsonMappingException filtered(
      StructCodec<?> schema, BeanProperty holder, SerializerProvider provider) {
    return JsonMappingException.from(
        provider,
        "TuplesmithModule cannot leave out fields of %s for the property %s alone. Annotate the schema instead"
            .formatted(schema, holder.getName()));
  }

  /** Jackson reports this as a fault in the definition of a class. */
  static IllegalArgumentException definition(String problem) {
    return new IllegalArgumentException(problem);
  }

  static IllegalArgumentException unsupported(Class<? extends Annotation> annotation, String on) {
    return definition(
        "TuplesmithModule does not support @" + annotation.getSimpleName() + " on " + on);
  }

  private static JsonMappingException withPath(
      JsonMappingException error, StructCodec<?> schema, JsonMisfit misfit) {
    List<JsonMisfit.Step> path = misfit.path();
    for (int i = path.size() - 1; i >= 0; i--) {
      Object key = path.get(i).key();
      Class<?> owner = i == 0 ? schema.javaType() : key instanceof Integer ? List.class : Map.class;
      if (key instanceof Integer index) {
        error.prependPath(owner, index);
      } else {
        error.prependPath(owner, key.toString());
      }
    }
    return error;
  }
}
