package dev.tuplesmith.storm;

import static org.assertj.core.api.Assertions.assertThat;

import clojure.java.api.Clojure;
import clojure.lang.IFn;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.storm.tuple.Values;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClojureTest {
  @StreamSchema
  interface Post {
    String title();

    List<Long> votes();

    Map<String, String> labels();

    Set<String> tags();

    Optional<String> note();
  }

  private static final Post POST =
      ClojureTest_PostTuple.builder()
          .title("hello")
          .votes(List.of(1L, 2L))
          .labels(Map.of("lang", "en"))
          .tags(Set.of("new"))
          .build();
  private static final Values UNTYPED =
      new Values(
          "hello",
          new ArrayList<>(POST.votes()),
          new HashMap<>(POST.labels()),
          new HashSet<>(POST.tags()),
          null);

  /** The printed result of a form in which {@code v} is the argument. */
  private static Object evaluate(String form, Object argument) {
    IFn load = Clojure.var("clojure.core", "load-string");
    return ((IFn) load.invoke("(fn [v] (pr-str " + form + "))")).invoke(argument);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (seq v)                                             | ("hello" [1 2] {"lang" "en"} #{"new"} nil)
          [(nth v 0) (nth v 4) (nth v 5 :none) (count v)]     | ["hello" nil :none 5]
          (let [[title [a b c]] v] [title a b c])             | ["hello" 1 2 nil]
          (let [[_ _ {:strs [lang]} & more] v] [lang more])   | ["en" (#{"new"} nil)]
          [(first v) (last v) (contains? (nth v 3) "new")]    | ["hello" nil true]
          (= v ["hello" [1 2] {"lang" "en"} #{"new"} nil])    | true
          (apply (fn [_ votes & _] (reduce + votes)) (vec v)) | 3
          [(.get v 0) (.size (nth v 1)) (.get (nth v 2) "lang")] | ["hello" 2 "en"]
          """)
  void treatsTypedValuesAsItDoesStorms(String form, String printed) {
    assertThat(evaluate(form, ClojureTest_PostTuple.values(POST))).isEqualTo(printed);
    assertThat(evaluate(form, UNTYPED)).isEqualTo(printed);
  }
}
