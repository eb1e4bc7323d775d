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
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

@StreamSchema
interface Classes {
  Job job();

  Streamed streamed(); // UnsupportedType: since it has a writeObject method. So name a TypeAdapter

  Heir heir(); // UnsupportedType: its superclass Streamed has a writeObject method

  SelfWritten selfWritten(); // UnsupportedType: it writes itself, as KryoSerializable asks

  Annotated annotated(); // UnsupportedType: it names a @DefaultSerializer

  Job.Inner inner(); // UnsupportedType: it is an inner class

  Stamp stamp(); // UnsupportedType: its superclass Date belongs to the JDK

  Counted counted(); // UnsupportedType: would arrive without its field count

  Tree tree(); // UnsupportedType: Its elements are of its own type

  @Opaque Streamed leftToKryo();

  class Job {
    private Map<String, List<Step>> steps;
    private transient Thread ignored;
    @StreamField("id") static int last; // MisplacedAnnotation: Job.last is not a field
    private Nest<String> nest;

    class Inner {}
  }

  class Step {
    private Thread owner; // UnsupportedType: Classes.job.steps.owner has type Thread, which has no known encoding. The JDK's classes are not taken apart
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
}
