package errors;

import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.DefaultArraySerializers.ByteArraySerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers.URISerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.net.URI;
import java.util.List;

@StreamSchema
interface Opaques {
  @Opaque int number(); // InvalidOpaque: its type is int

  @Opaque(serializer = String.class) Object a(); // InvalidOpaque: Kryo cannot use its serializer String

  @Opaque(serializer = Serializer.class) Object b(); // InvalidOpaque: with a public no-argument constructor

  @Opaque(serializer = int[].class) Object c(); // InvalidOpaque: its serializer is int[]

  @Opaque(serializer = URISerializer.class) List<URI> links(); // InvalidOpaque: its serializer URISerializer writes URI, not List<URI>

  @Opaque(serializer = URISerializer.class) URI[] array(); // InvalidOpaque: writes URI, not URI[]

  @Opaque(serializer = MapSerializer.class) List<URI> map(); // InvalidOpaque: writes Map, not List<URI>

  @Opaque(serializer = ByteArraySerializer.class) int[] ints(); // InvalidOpaque: writes byte[], not int[]

  @Opaque(serializer = ByteArraySerializer.class) byte[] bytes();

  @Opaque(serializer = URISerializer.class) Object link();

  @Opaque(serializer = CollectionSerializer.class) List<URI> elements();

  @Opaque(serializer = JavaSerializer.class) List<URI> anything();

  @Opaque(copier = errors.other.Trimmer.class) Object d(); // InvalidOpaque: Name a UnaryOperator<Object>

  @Opaque(copier = errors.other.Trimmer.class) StringBuilder e();
}
