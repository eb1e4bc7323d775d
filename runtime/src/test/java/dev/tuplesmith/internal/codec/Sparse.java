package dev.tuplesmith.internal.codec;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Has enough optional fields to be held in an array, and a container with each kind of mark. */
@StreamSchema
interface Sparse {
  long id();

  Optional<List<Long>> list();

  Optional<Set<String>> sorted();

  Optional<Set<Integer>> constant();

  Optional<Map<String, Object>> json();

  Optional<Map<String, Integer>> reversed();

  Optional<Map<Integer, List<String>>> cache();

  OptionalInt count();

  Optional<Long> total();

  @Default
  default List<String> tags() {
    return List.of("id" + id());
  }

  Optional<String> s0();

  Optional<String> s1();

  Optional<String> s2();

  Optional<String> s3();

  Optional<String> s4();

  Optional<String> s5();

  Optional<String> s6();

  Optional<String> s7();

  Optional<String> s8();

  Optional<String> s9();

  Optional<String> s10();

  Optional<String> s11();

  Optional<String> s12();

  Optional<String> s13();

  Optional<String> s14();

  Optional<String> s15();

  Optional<String> s16();

  Optional<String> s17();

  Optional<String> s18();

  Optional<String> s19();

  Optional<String> s20();

  Optional<String> s21();

  Optional<String> s22();

  Optional<String> s23();

  Optional<String> s24();

  Optional<String> s25();

  Optional<String> s26();

  Optional<String> s27();

  Optional<String> s28();

  Optional<String> s29();

  Optional<String> s30();

  Optional<String> s31();

  Optional<String> s32();

  Optional<String> s33();

  Optional<String> s34();

  Optional<String> s35();

  Optional<String> s36();

  Optional<String> s37();

  Optional<String> s38();

  Optional<String> s39();

  Optional<String> s40();

  @Nullable String last();

  @SuppressWarnings("JdkObsolete") // Its class gets a mark.
  static Sparse marked() {
    Map<String, Integer> reversed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER.reversed());
    reversed.putAll(Map.of("a", 1, "B", 2));
    Map<Integer, List<String>> cache = new LinkedHashMap<>(4, 1, true);
    cache.put(1, Arrays.asList("c", "d"));
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("text", "e");
    json.put("numbers", List.of(1L, 2.5));
    return SparseTuple.builder()
        .id(-1)
        .list(new LinkedList<>(List.of(3L, 4L)))
        .sorted(new TreeSet<>(Set.of("f", "g")))
        .constant(Set.of(5))
        .json(json)
        .reversed(reversed)
        .cache(cache)
        .total(6L)
        .s1("h")
        .s20("i")
        .last("end")
        .build();
  }
}
