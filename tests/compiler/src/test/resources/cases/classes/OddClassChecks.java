package classes;

import static dev.tuplesmith.compiler.Wire.assertFieldsCross;
import static dev.tuplesmith.compiler.Wire.descriptorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.StreamSchema;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

@SuppressWarnings({"rawtypes", "unchecked", "serial"})
class OddClassChecks {
  static class Node<N extends Node<N>> {
    N next;
  }

  static final class Leaf extends Node<Leaf> {
    int weight = 2;
  }

  static class Holder<T extends Number & Comparable<T>, U extends List<T>> {
    T one;
    U many;
    List<T>[] lists;
    List<? super T> sink;
    Map<String, ? extends U> nested;
  }

  static final class RawHeir extends Holder {}

  static class Middle<V> extends Holder<Long, ArrayList<Long>> {
    V extra;
  }

  static final class Swapped<T, U> extends Middle<Map<U, T[]>> {}

  @StreamSchema
  static final class Generics {
    Leaf leaf = new Leaf();
    Node<?> unknown;
    Node<Leaf> known = new Node<>();
    RawHeir raw = new RawHeir();
    Swapped<String, Integer> swapped = new Swapped<>();
  }

  void boundsRawParentsAndTypesThatNameThemselvesCross() {
    Generics sent = new Generics();
    sent.leaf.next = new Leaf();
    sent.known.next = new Leaf();
    sent.unknown = new Node<Leaf>();
    sent.raw.one = 1.5;
    sent.raw.many = List.of(2);
    sent.swapped.one = 3L;
    sent.swapped.many = new ArrayList<>(List.of(4L));
    sent.swapped.lists = new List[] {List.of(5L)};
    sent.swapped.sink = new ArrayList<Object>(List.of("six"));
    sent.swapped.nested = Map.of("k", new ArrayList<>(List.of(7L)));
    sent.swapped.extra = Map.of(8, new String[] {"nine"});

    assertFieldsCross(OddClassChecks_GenericsTuple.SCHEMA, sent);
  }

  enum Sign {
    PLUS {
      @Override
      public String toString() {
        return "+";
      }
    }
  }

  static final class Empty {}

  static final class Names extends ArrayList<String> {}

  static final class Index<V> extends HashMap<String, List<V>> {}

  @StreamSchema
  static final class Vague {
    Number number = new BigDecimal("1.50");
    Serializable serializable = "text";
    CharSequence chars = "chars";
    Comparable<?> comparable = 7L;
    Iterable<String> iterable = List.of("a");
    Sign sign = Sign.PLUS;
    Empty[][] empties = {{new Empty(), null}, null};
    Optional<Optional<String>> twice = Optional.of(Optional.empty());
    Optional raw = Optional.of(1);
    Set<?> set = Set.of(1L);
    Names names = new Names();
    Index<Empty> index = new Index<>();
  }

  void vagueTypesKeepWhatTheyHold() {
    Vague sent = new Vague();
    sent.names.add("n");
    sent.index.put("k", List.of(new Empty()));

    assertFieldsCross(OddClassChecks_VagueTuple.SCHEMA, sent);
  }

  @StreamSchema
  static final class Clashing {
    String build = "a";
    String builder = "b";
    String toValues = "c";
    String hashCode = "d";
    String getClass = "e";
    String wait = "f";
    String value = "g";
    String Value = "h";
    String SCHEMA = "i";
    String java = "j";
    String a$b = "k";
    String _x = "l";
    long equals;
    long notify;
    int yield;
  }

  void aFieldMayHaveAnyName() {
    assertThat(OddClassChecks_ClashingTuple.FIELDS).hasSize(15).contains("getClass", "Value");
    assertFieldsCross(OddClassChecks_ClashingTuple.SCHEMA, new Clashing());
  }

  record Lenient(@NonNull String z, List<@NonNull String> m, String a) {}

  @NullMarked
  record Strict(@Nullable String z, List<@Nullable String> m, String a) {}

  @StreamSchema
  static final class WithRecords {
    Lenient lenient;
    Strict strict;
  }

  void aRecordInAClassKeepsItsOrderAndItsMarks() {
    assertThat(descriptorOf(OddClassChecks_WithRecordsTuple.SCHEMA))
        .endsWith(
            """
            #1 class
              "z" String
              "m" anylist<String>?
              "a" String?
            #2 class
              "z" String?
              "m" anylist<String?>
              "a" String
            """);
  }

  @StreamSchema
  static final class Nothing {}

  void aClassNeedsNoFields() {
    assertFieldsCross(OddClassChecks_NothingTuple.SCHEMA, new Nothing());
  }
}
