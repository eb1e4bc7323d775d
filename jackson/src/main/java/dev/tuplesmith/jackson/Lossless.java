package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.tuplesmith.internal.codec.open.Tags;
import dev.tuplesmith.internal.json.tree.JsonMisfit;
import dev.tuplesmith.internal.json.tree.JsonNumbers;
import dev.tuplesmith.internal.json.tree.JsonScalars;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Date;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/** Refuses a scalar, alone or in a primitive array, that Jackson would read as another value. */
@SuppressWarnings("serial")
final class Lossless extends DelegatingDeserializer {
  private static final Pattern FINER_THAN_MILLIS = Pattern.compile(":\\d\\d\\.\\d{3}0*[1-9]");
  private static final Map<Class<?>, Class<?>> HELD =
      Map.of(
          AtomicInteger.class, Integer.class,
          AtomicLong.class, Long.class,
          OptionalInt.class, Integer.class,
          OptionalLong.class, Long.class,
          OptionalDouble.class, Double.class);

  private final Class<?> scalar;

  private Lossless(JsonDeserializer<?> jacksons, Class<?> scalar) {
    super(jacksons);
    this.scalar = scalar;
  }

  /** A user's own deserializer is left to do as it likes. */
  static JsonDeserializer<?> of(Class<?> type, JsonDeserializer<?> deserializer) {
    Class<?> one =
        type.isArray() && type.componentType().isPrimitive() ? type.componentType() : type;
    Class<?> scalar = one.isPrimitive() ? ClassUtil.wrapperType(one) : HELD.getOrDefault(one, one);
    boolean isBox = ClassUtil.primitiveType(scalar) != null && scalar != Character.class;
    return (isBox || scalar == BigInteger.class || isTime(scalar))
            && deserializer.getClass().getName().startsWith("com.fasterxml.jackson.")
        ? new Lossless(deserializer, scalar)
        : deserializer;
  }

  private static boolean isTime(Class<?> type) {
    return Date.class.isAssignableFrom(type) || Tags.isJodas(type);
  }

  @Override
  protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> jacksons) {
    return new Lossless(jacksons, scalar);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
    return _delegatee.deserialize(checked(in), context);
  }

  @Override
  public Object deserializeWithType(
      JsonParser in, DeserializationContext context, TypeDeserializer ids) throws IOException {
    return _delegatee.deserializeWithType(checked(in), context, ids);
  }

  private JsonParser checked(JsonParser source) throws IOException {
    if (!source.hasToken(JsonToken.START_ARRAY)) {
      // A string where bytes belong is Base64.
      if (handledType() != byte[].class) {
        check(source);
      }
      return source;
    }
    return new JsonParserDelegate(source) {
      @Override
      public JsonToken nextToken() throws IOException {
        JsonToken token = super.nextToken();
        check(delegate);
        return token;
      }
    };
  }

  private void check(JsonParser in) throws IOException {
    try {
      if (in.hasToken(JsonToken.VALUE_NUMBER_INT)) {
        // Jackson itself knows the range of these.
        if (scalar != Integer.class && scalar != Long.class) {
          checkNumber(in.getNumberValue(), true);
        }
      } else if (in.hasToken(JsonToken.VALUE_NUMBER_FLOAT) || in.hasToken(JsonToken.VALUE_STRING)) {
        checkText(in.getText().strip());
      }
    } catch (JsonMisfit e) {
      throw Errors.misfit(in, e);
    }
  }

  private void checkText(String text) {
    if (isTime(scalar)) {
      if (FINER_THAN_MILLIS.matcher(text).find()) {
        throw JsonMisfit.expected("a time in whole milliseconds", text);
      }
    } else if (JsonNumbers.parse(text) instanceof BigDecimal number) {
      checkNumber(number, text.chars().noneMatch(c -> c == '.' || c == 'e' || c == 'E'));
    }
  }

  private void checkNumber(Number number, boolean isSpeltWhole) {
    if (scalar == Boolean.class) {
      if (number.doubleValue() != 0 && number.doubleValue() != 1) {
        throw JsonMisfit.expected("true or false", number);
      }
    } else if (!isSpeltWhole && (scalar == Float.class || scalar == Double.class)) {
      double nearest = scalar == Float.class ? number.floatValue() : number.doubleValue();
      if (Double.isInfinite(nearest) || (nearest == 0 && ((BigDecimal) number).signum() != 0)) {
        throw JsonMisfit.expected("a number in the range of a " + scalar.getSimpleName(), number);
      }
    } else if (!isTime(scalar)) {
      Object whole = JsonScalars.read(scalar, number);
      // Jackson takes such a number through a double.
      if (!isSpeltWhole && whole instanceof Long exact && exact != (long) number.doubleValue()) {
        throw JsonMisfit.expected("so large a whole number to have no point or exponent", number);
      }
    }
  }
}
