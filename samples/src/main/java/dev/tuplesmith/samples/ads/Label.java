package dev.tuplesmith.samples.ads;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import dev.tuplesmith.samples.common.BadInputException;
import java.io.IOException;
import java.text.Normalizer;

/**
 * Reads a name or an id: a string without the spaces around it, or a whole number as its digits.
 */
final class Label extends JsonDeserializer<String> {
  @Override
  public String deserialize(JsonParser in, DeserializationContext context) throws IOException {
    String text = in.getText();
    if (!(in.hasToken(JsonToken.VALUE_STRING) || in.hasToken(JsonToken.VALUE_NUMBER_INT))
        || text.isBlank()
        || text.chars().anyMatch(Character::isISOControl)) {
      throw new BadInputException("expected a line of text or a whole number");
    }
    return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
  }
}
