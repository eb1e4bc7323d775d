package errors;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

@StreamSchema
interface Types {
  interface Metadata {}

  Metadata metadata(); // UnsupportedType: Types.metadata has type Types.Metadata, which has no known encoding. Make it a @StreamSchema or sealed, list its classes in @Subtypes, or mark the field @Open

  ArrayList<Metadata> shared(); // UnsupportedType: mark the field @Open

  Number number(); // UnsupportedType: Use a type that has one

  Set<java.net.URL> links(); // UnsupportedType: Use URI in its place

  List<Optional<String>> inside(); // UnsupportedType: write @Nullable T

  Box<? extends Number> bounded(); // UnsupportedType: Name its type arguments

  Animal animal(); // UnsupportedType: Types.animal has type Types.Dog

  Holder holder();

  record Box<T>(T content) {}

  sealed interface Animal {}

  non-sealed interface Dog extends Animal {}

  record Holder(
      int fine,
      Thread held) {} // UnsupportedType: Holder.held has type Thread

  @StreamSchema
  record AlsoHolding(Holder holder) {}

  interface Parent<T> {
    @Opaque List<T> items();
  }

  @StreamSchema interface RawChild extends Parent {} // UnsupportedType: Give Parent its type arguments

  @StreamSchema interface Supplied extends Supplier<Thread> {} // UnsupportedType: Supplier.get has type Thread
}
