package errors;

import com.esotericsoftware.kryo.Serializer;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
interface Opaques {
  @Opaque int number(); // InvalidOpaque: its type is int

  @Opaque(serializer = String.class) Object a(); // InvalidOpaque: Kryo cannot use its serializer String

  @Opaque(serializer = Serializer.class) Object b(); // InvalidOpaque: with a public no-argument constructor

  @Opaque(serializer = int[].class) Object c(); // InvalidOpaque: its serializer is int[]

  @Opaque(copier = errors.other.Trimmer.class) Object d(); // InvalidOpaque: Name a UnaryOperator<Object>

  @Opaque(copier = errors.other.Trimmer.class) StringBuilder e();
}
