package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonSource;
import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** One call of the mapper, whose settings say what becomes of an unknown property. */
record Reading(DeserializationContext context) implements JsonSource {
  @Override
  public void unknown(Class<?> type, String name, @Nullable Object json, Collection<String> known) {
    if (context.getConfig().getProblemHandlers() == null
        && !context.isEnabled(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)) {
      return;
    }
    try (JsonParser in = parserOf(json)) {
      context.handleUnknownProperty(in, null, type, name);
    } catch (UnrecognizedPropertyException e) {
      throw Errors.unknown(context.getParser(), type, name, known);
    } catch (IOException e) {
      throw JsonMisfit.from(e);
    }
  }

  /** A parser that stands at the start of this JSON. */
  JsonParser parserOf(@Nullable Object json) throws IOException {
    try (TokenBuffer buffer = new TokenBuffer(context.getParser().getCodec(), false)) {
      Trees.write(json, buffer, null);
      return buffer.asParserOnFirstToken();
    }
  }
}
