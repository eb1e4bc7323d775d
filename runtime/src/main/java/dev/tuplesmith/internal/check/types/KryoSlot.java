package dev.tuplesmith.internal.check.types;

import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.KryoSerializableSerializer;
import com.esotericsoftware.kryo.serializers.ExternalizableSerializer;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import com.esotericsoftware.kryo.serializers.RecordSerializer;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How Kryo writes the values in one place, such as a field or a map's keys.
 *
 * @param bound the place's own serializer, as from {@code @BindMap}, or null for each value's
 * @param namesClass whether the value's class is written, which takes a registration
 */
public record KryoSlot(@Nullable Serializer<?> bound, boolean namesClass) {
  public static final KryoSlot BY_CLASS = new KryoSlot(null, true);

  /**
   * How a serializer writes a part that a survey saw. Empty if it leaves the part out, or if the
   * user's code decides.
   */
  public static Optional<KryoSlot> inside(Serializer<?> owner, Tally part) {
    if (part.note() == Note.MEMBER) {
      return member(owner, part.name());
    } else if (owner instanceof MapSerializer<?> map) {
      return Optional.of(
          boundTo(part.note() == Note.KEYS ? map.getKeySerializer() : map.getValueSerializer()));
    } else if (owner instanceof CollectionSerializer<?> collection) {
      return Optional.of(boundTo(collection.getElementSerializer()));
    }
    boolean opensContainers =
        KryoTypes.isKryos(owner)
            && !(owner instanceof FieldSerializer
                || owner instanceof JavaSerializer
                || owner instanceof KryoSerializableSerializer
                || owner instanceof ExternalizableSerializer);
    return opensContainers ? Optional.of(BY_CLASS) : Optional.empty();
  }

  private static Optional<KryoSlot> member(Serializer<?> owner, String name) {
    if (!KryoTypes.isKryos(owner)) {
      return Optional.empty();
    } else if (owner instanceof FieldSerializer<?> byFields) {
      return Stream.of(byFields.getFields())
          .filter(field -> field.getField().getName().equals(name))
          .findFirst()
          .map(
              field ->
                  field.getSerializer() == null
                      ? BY_CLASS
                      : new KryoSlot(field.getSerializer(), field.getValueClass() == null));
    }
    return owner instanceof RecordSerializer ? Optional.of(BY_CLASS) : Optional.empty();
  }

  private static KryoSlot boundTo(@Nullable Serializer<?> serializer) {
    return new KryoSlot(serializer, serializer == null);
  }
}
