package errors;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@StreamSchema
interface Methods {
  int at(int index); // NotAnAccessor: Methods.at is abstract but cannot be a field, since it takes parameters

  void reset(); // NotAnAccessor: returns nothing

  <T> T any(); // NotAnAccessor: has type parameters

  String load() throws IOException; // NotAnAccessor: throws a checked exception

  String clone(); // ReservedMethod: Methods.clone

  default Object writeReplace() { // ReservedMethod: Methods.writeReplace
    return this;
  }

  @Default int unwritten(); // InvalidDefault: is not a default method

  @Default static int shared() { // InvalidDefault: is not a default method
    return 0;
  }

  @Default default Optional<String> twice() { // InvalidDefault: twice cannot be @Default, since it is Optional
    return Optional.empty();
  }

  @Default default @Nullable String maybe() { // InvalidDefault: is nullable
    return null;
  }

  @StreamField("x") default int derived() { // MisplacedAnnotation: its @StreamField would have no effect
    return 0;
  }

  @Nullable int count(); // InvalidNullable: since it is a primitive

  @Nullable Optional<String> both(); // InvalidNullable: since it is Optional

  @Default("1") default int spoken() { // InvalidDefault: has both a body and an argument
    return 2;
  }

  @StreamSchema
  final class Unconstructed {
    @Default int retries = 3; // InvalidDefault: has no constructor without parameters

    Unconstructed(int retries) {}
  }

  @StreamSchema
  record Pair(
      int left,
      @Default("x") int right, // InvalidDefault: has the type int, which has no value 'x'
      @Default UUID id, // InvalidDefault: has no zero
      @Default("1") UUID other, // InvalidDefault: whose default only a method can give
      @Default(method = "gone") int lost, // InvalidDefault: names gone(), which is no static method
      @Default(method = "word") int wrong, // InvalidDefault: word() returns java.lang.String
      @Default Optional<String> note) { // InvalidDefault: note cannot be @Default, since it is Optional
    @Default static String word() { // InvalidDefault: is not a field
      return "";
    }

    @Opaque Object sum() { // MisplacedAnnotation: Pair.sum is not a field
      return left + right;
    }
  }
}
