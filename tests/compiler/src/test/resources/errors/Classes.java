package errors;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.KryoSerializable;
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.annotations.Subtypes;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

@StreamSchema
interface Classes {
  Job job();

  Job.Inner inner(); // UnsupportedType: it is an inner class

  // Kryo writes these, so none is an error.
  Streamed streamed();

  Heir heir();

  SelfWritten selfWritten();

  Annotated annotated();

  Stamp stamp();

  Counted counted();

  Tree tree();

  @Opaque Streamed leftToKryo();

  class Job {
    private Map<String, List<Step>> steps;
    private transient Thread ignored;
    @StreamField("id") static int last; // MisplacedAnnotation: Job.last is not a field
    private Nest<String> nest;

    class Inner {}
  }

  class Step {
    private Thread owner;
    @Opaque private Thread other;
  }

  class Nest<T> {
    Nest<List<T>> deeper; // TooLarge: only with the same type arguments
  }

  class Streamed {
    private void writeObject(ObjectOutputStream out) {}
  }

  class Heir extends Streamed {}

  class SelfWritten implements KryoSerializable {
    public void write(Kryo kryo, Output output) {}

    public void read(Kryo kryo, Input input) {}
  }

  @DefaultSerializer(JavaSerializer.class)
  class Annotated {}

  class Stamp extends java.util.Date {}

  class Counted extends HashMap<String, String> {
    int count;
  }

  class Tree extends ArrayList<Tree> {}

  @StreamSchema @Subtypes(Classes.Streamed.class) record Listing(Object any) {} // InvalidSubtype: since it has a writeObject method

  @StreamSchema @Subtypes(Runnable.class) record Vague(Object any) {} // InvalidSubtype: since it is abstract
}
