package errors;

import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

@StreamSchema
interface Types {
  class Metadata {}

  Metadata metadata(); // UnsupportedType: Types.metadata has type Types.Metadata, which has no known encoding. Make it a record

  ArrayList<String> concrete(); // UnsupportedType: Declare it as a List, a Set or a Map

  java.sql.Timestamp stamp(); // UnsupportedType: Use a type that has one

  List raw(); // UnsupportedType: Name its type arguments

  List<?> unknown(); // UnsupportedType: Name an exact type

  List<Optional<String>> inside(); // UnsupportedType: write @Nullable T

  OptionalInt primitive(); // UnsupportedType: Use Optional<T>

  Box<? extends Number> bounded(); // UnsupportedType: Name its type arguments

  Animal animal(); // UnsupportedType: Make each case of the sealed interface a record

  Holder holder();

  record Box<T>(T content) {}

  sealed interface Animal {}

  final class Dog implements Animal {}

  record Holder(
      int fine,
      Object held) {} // UnsupportedType: Holder.held has type Object

  @StreamSchema
  record AlsoHolding(Holder holder) {}

  interface Parent<T> {
    @Opaque List<T> items();
  }

  @StreamSchema interface RawChild extends Parent {} // UnsupportedType: Give Parent its type arguments

  @StreamSchema interface Supplied extends Supplier<Thread> {} // UnsupportedType: Supplier.get has type Thread
}
