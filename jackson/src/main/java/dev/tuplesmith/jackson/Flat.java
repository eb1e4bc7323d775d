package dev.tuplesmith.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializer;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.json.tree.JsonTrees;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads a schema of scalars alone. Its one object needs neither {@link UniqueNames} nor a context
 * of ours, which would make it a fifth slower than Jackson is on a plain record.
 */
@SuppressWarnings("serial")
final class Flat extends BeanDeserializer {
  private Flat(BeanDeserializer jacksons) {
    super(jacksons);
  }

  /** Null if the mapper does anything special with the schema's properties. */
  static @Nullable Flat of(JsonDeserializer<?> reader) {
    return reader.getClass() == BeanDeserializer.class
            && ((BeanDeserializer) reader).getValueInstantiator() instanceof Assembler assembler
            && assembler.isWhole
        ? new Flat((BeanDeserializer) reader)
        : null;
  }

  boolean suits(DeserializationContext call) {
    return call.getActiveView() == null
        && !call.isEnabled(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);
  }

  @Override
  protected Object _deserializeUsingPropertyBased(JsonParser in, DeserializationContext context)
      throws IOException {
    Assembler assembler = (Assembler) _valueInstantiator;
    @Nullable Object[] values =
        new Object[assembler.getFromObjectArguments(context.getConfig()).length];
    Arrays.fill(values, Field.UNSET);
    String name = in.hasToken(JsonToken.FIELD_NAME) ? in.currentName() : null;
    for (; name != null; name = in.nextFieldName()) {
      in.nextToken();
      SettableBeanProperty property = _propertyBasedCreator.findCreatorProperty(name);
      if (property == null) {
        handleUnknownVanilla(in, context, handledType(), name);
      } else if (values[property.getCreatorIndex()] != Field.UNSET) {
        throw Errors.misfit(in, JsonTrees.repeated().within(name));
      } else {
        values[property.getCreatorIndex()] = _deserializeWithErrorWrapping(in, context, property);
      }
    }
    return assembler.create(values, context);
  }
}
