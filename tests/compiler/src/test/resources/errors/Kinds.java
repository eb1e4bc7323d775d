package errors;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;

class Kinds {
  @StreamSchema class Plain {} // NotASchema: since it is an inner class

  @StreamSchema abstract static class Partial {} // NotASchema: since it is an abstract class

  @StreamSchema static class Failure extends Exception {} // NotASchema: its superclass Throwable belongs to the JDK

  @StreamSchema enum Level {} // NotASchema: an enum or an annotation

  @StreamSchema sealed interface Shape { // NotASchema: since it is sealed
    record Dot() implements Shape {}
  }

  @StreamSchema interface Box<T> { // GenericSchema: Box has type parameters
    T content();
  }

  @StreamSchema private interface Secret {} // Inaccessible: errors.Kinds.Secret cannot be seen

  private enum Mood {}

  @StreamSchema
  interface Moody {
    List<Mood> moods(); // Inaccessible: from the generated class errors.Kinds_MoodyTuple
  }

  @StreamSchema
  interface Foreign {
    errors.other.Sealed sealed(); // Inaccessible: errors.other.Case
  }
}
