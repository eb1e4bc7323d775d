package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns our errors into Jackson's, and takes the values out of both. */
final class Errors {
  private Errors() {}

  /** Jackson's factories take their location from a parser, through which they quote the input. */
  private static final class Mismatch extends MismatchedInputException {
    private static final long serialVersionUID = 1;

    Mismatch(String message, JsonLocation at) {
      super(null, message);
      _location = at;
    }
  }

  static JsonMappingException misfit(JsonParser in, RuntimeException failure) {
    JsonMisfit misfit = JsonMisfit.from(failure);
    if (misfit.getCause() instanceof JsonMappingException jacksons) {
      return jacksons;
    }
    JsonMappingException error = new Mismatch(misfit.getMessage(), in.currentTokenLocation());
    error.initCause(misfit);
    return error;
  }

  /** The same failure with no value in it. Only a failure to read has a place in the input. */
  static JsonProcessingException discreet(
      StructCodec<?> schema, Exception failure, MapperConfig<?> config, @Nullable JsonLocation at) {
    String message =
        "Cannot %s %s: %s".formatted(at == null ? "write" : "read", schema, problem(failure));
    JsonProcessingException error =
        at == null ? new JsonMappingException(null, message) : like(failure, message, at);
    if (error instanceof JsonMappingException bare
        && failure instanceof JsonMappingException full) {
      List<JsonMappingException.Reference> path =
          full.getPath().stream().takeWhile(step -> isCode(step, config)).toList();
      for (int i = path.size() - 1; i >= 0; i--) {
        bare.prependPath(path.get(i));
      }
    }
    error.addSuppressed(Withheld.of(ClassUtil.getRootCause(failure)));
    return error;
  }

  /** Bad syntax and an unknown property keep their classes, which callers catch. */
  private static JsonProcessingException like(Exception failure, String message, JsonLocation at) {
    JsonLocation bare =
        new JsonLocation(
            ContentReference.unknown(),
            at.getByteOffset(),
            at.getCharOffset(),
            at.getLineNr(),
            at.getColumnNr());
    if (failure instanceof UnrecognizedPropertyException unknown) {
      String name = unknown.getPath().size() == 1 ? unknown.getPropertyName() : Withheld.VALUE;
      return new UnrecognizedPropertyException(
          null, message + " " + name, bare, unknown.getReferringClass(), name, null);
    }
    return failure instanceof JsonParseException
        ? new JsonParseException(null, message, bare)
        : new Mismatch(message, bare);
  }

  private static String problem(Exception failure) {
    Throwable cause = ClassUtil.getRootCause(failure);
    if (failure.getCause() instanceof JsonMisfit misfit) {
      return misfit.withoutValues().withoutPath().getMessage();
    } else if (failure instanceof UnrecognizedPropertyException) {
      return "there is no property";
    } else if (failure instanceof MismatchedInputException wrong && wrong.getTargetType() != null) {
      return "expected " + wrong.getTargetType().getSimpleName();
    }
    return cause instanceof JsonParseException
        ? "not valid JSON"
        : String.valueOf(Withheld.of(cause).getMessage());
  }

  /** Whether the step is an index or a class's property. Any other name came with the data. */
  private static boolean isCode(JsonMappingException.Reference step, MapperConfig<?> config) {
    Object from = step.getFrom();
    if (step.getFieldName() == null || from == null) {
      return step.getFieldName() == null;
    }
    JavaType type = config.constructType(from instanceof Class<?> named ? named : from.getClass());
    return !type.isContainerType()
        && Types.propertiesOf(type, config).stream()
            .anyMatch(each -> each.getName().equals(step.getFieldName()));
  }

  /** The path, such as {@code items[2].sku}, and what is wrong there. */
  static String describe(JsonProcessingException failure) {
    StringBuilder path = new StringBuilder();
    if (failure instanceof JsonMappingException mapping) {
      for (JsonMappingException.Reference step : mapping.getPath()) {
        String name = step.getFieldName();
        path.append(
            name == null ? "[" + step.getIndex() + "]" : path.isEmpty() ? name : "." + name);
      }
    }
    String problem = (path.isEmpty() ? "" : path + ": ") + failure.getOriginalMessage();
    if (ClassUtil.getRootCause(failure) instanceof JsonParseException syntax) {
      // What follows a colon there is about Jackson's own types and settings.
      problem = notJson(syntax) + ": " + syntax.getOriginalMessage().split(": ", 2)[0];
    }
    return problem.replaceAll("\\p{Cc}", "?");
  }

  static String notJson(JsonProcessingException syntax) {
    JsonLocation at = syntax.getLocation();
    return "not valid JSON"
        + (at == null ? "" : " at %s:%s".formatted(at.getLineNr(), at.getColumnNr()));
  }
}
