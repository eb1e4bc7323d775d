package opaque;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public interface Page {
  String url();

  @Opaque(serializer = Metadata.Codec.class, copier = Metadata.Copier.class)
  Metadata metadata();
}
