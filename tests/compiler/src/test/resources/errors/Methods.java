package errors;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamField;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.util.Optional;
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

  @Default default Optional<String> twice() { // InvalidDefault: is Optional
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

  @StreamSchema
  record Pair(
      int left,
      @Default int right) { // InvalidDefault: is not in an interface
    @Opaque Object sum() { // MisplacedAnnotation: Pair.sum is not a field
      return left + right;
    }
  }
}
