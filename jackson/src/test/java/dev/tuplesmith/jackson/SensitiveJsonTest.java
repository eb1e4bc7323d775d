package dev.tuplesmith.jackson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Sensitive;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings({"SensitiveInToString", "DoNotCallSuggester"})
class SensitiveJsonTest {
  private static final String MARKER = "hunter2";

  /** As before Jackson 2.16, whose errors quote the input. */
  private static final Json JSON =
      Json.with(builder -> builder.enable(StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION));

  record Card(@Sensitive Optional<String> number, @Sensitive Optional<Map<String, Integer>> pins) {
    Card {
      if (number.orElse("").endsWith("!")) {
        throw new IllegalArgumentException("No such card: " + number);
      }
    }
  }

  @StreamSchema
  record User(
      Optional<Integer> age,
      @Sensitive Optional<String> password,
      @Sensitive Optional<URI> reset,
      @Sensitive @JsonFormat(pattern = "yyyy") Optional<Date> born,
      Optional<List<Card>> cards) {}

  record Request(User user) {}

  public static final class Moody {
    public String getText() {
      throw new IllegalStateException(MARKER);
    }
  }

  @StreamSchema
  record Note(@Sensitive @Opaque Moody text) {}

  private static String printed(Throwable failure) {
    StringWriter text = new StringWriter();
    failure.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  private static Throwable failureOf(String json) {
    return catchThrowable(() -> JSON.read(json, User.class));
  }

  @Test
  void jsonItselfHoldsTheValue() throws IOException {
    User user = JSON.read("{'password':'hunter2'}", User.class);

    assertThat(user.password()).contains(MARKER);
    assertThat(JSON.write(user)).contains("'password':'hunter2'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'hunter2'",
        "{'age':'hunter2'}",
        "{'password':'hunter2','age':1.5}",
        "{'password':hunter2}",
        "{'password':'hunter2'",
        "{'password':'hunter2\\q'}",
        "{'password':'hunter2','password':'hunter2'}",
        "{'password':'hunter2','other':1}",
        "{'password':{'hunter2':1,'hunter2':2}}",
        "{'reset':'a hunter2'}",
        "{'born':'hunter2'}",
        "{'cards':['hunter2']}",
        "{'cards':[{'number':'hunter2!'}]}",
        "{'cards':[{'pins':{'hunter2':'hunter2'}}]}",
        "{'cards':[{'pins':{'hunter2':1,'hunter2':2}}]}",
        "{'cards':[{'pins':{'hunter2':nil}}]}"
      })
  void noErrorQuotesIt(String json) {
    Throwable held = catchThrowable(() -> JSON.read("{'user':" + json, Request.class));

    assertThat(printed(failureOf(json))).contains("Cannot read User").doesNotContain(MARKER);
    assertThat(printed(held)).contains("Cannot read User").doesNotContain(MARKER);
  }

  @Test
  void anErrorKeepsItsClassItsPathAndItsLine() {
    assertThat(failureOf("{\n'cards':[{'pins':{'hunter2':'x'}}]}"))
        .isInstanceOf(MismatchedInputException.class)
        .hasMessageContainingAll("expected Integer", "[\"cards\"]", "[0]", "[\"pins\"]", "line: 2");
    assertThat(failureOf("{'password':hunter2}")).isInstanceOf(JsonParseException.class);
    assertThat(failureOf("{'age':1.5}"))
        .hasMessageContaining("expected a whole number that fits an int");
    assertThat(failureOf("{'other':1}"))
        .isInstanceOfSatisfying(
            UnrecognizedPropertyException.class,
            unknown -> assertThat(unknown.getPropertyName()).isEqualTo("other"));
  }

  @Test
  void nothingThatFailsInWritingQuotesIt() {
    Throwable failure = catchThrowable(() -> JSON.write(new Note(new Moody())));

    assertThat(failure).isInstanceOf(JsonMappingException.class);
    assertThat(printed(failure)).contains("Cannot write Note", "[\"text\"]").doesNotContain(MARKER);
  }
}
