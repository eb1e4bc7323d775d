package dev.tuplesmith.jackson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.joda.JodaModule;
import com.google.protobuf.SourceContext;
import com.google.protobuf.Struct;
import com.google.protobuf.Timestamp;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.Duration;
import org.joda.time.LocalDate;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The types of Thrift, Avro, protobuf and Joda. */
@NullUnmarked
class LibrariesTest {
  @StreamSchema
  record Sample(
      Optional<Messages.Quote> thrift,
      Optional<List<Messages.Hit>> avro,
      Optional<SourceContext> source,
      Optional<Timestamp> stamp,
      Optional<Struct> free,
      Optional<DateTime> time,
      Optional<LocalDate> day,
      Optional<Duration> span,
      Optional<DateTimeZone> zone) {}

  /** Reads JSON and writes it again, or gives the error. */
  public static final class Trip implements UnaryOperator<String> {
    private final Json json;

    public Trip() {
      this(builder -> builder.disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES));
    }

    Trip(Consumer<JsonMapper.Builder> settings) {
      JsonInclude.Value terse = JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null);
      json = Json.with(settings.andThen(builder -> builder.defaultPropertyInclusion(terse)));
    }

    @Override
    public String apply(String text) {
      try {
        return json.write(json.read(text, Sample.class));
      } catch (IOException e) {
        return Errors.describe((JsonProcessingException) e);
      }
    }
  }

  private static final Trip STRICT = new Trip(builder -> {});

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'thrift':{'unit_price':-0.0}}           |
          {'thrift':{'unit_price':0.1}}            |
          {'thrift':{}}                            | thrift: unit_price: it is required, but is missing
          {'thrift':{'unitPrice':1}}               | thrift.unitPrice: Unrecognized
          {'thrift':{'unit_price':1,'unit_price':2}} | thrift: unit_price: it is given twice
          {'avro':[{'page_url':'/','count':9007199254740993}]} |
          {'avro':[{'page_url':'/'}]}              | {'avro':[{'page_url':'/','count':1}]}
          {'avro':[{'page_url':'/','count':0.5}]}  | avro[0]: count: expected a whole number
          {'time':'DateTime 1 Europe/Oslo'}        |
          {'day':'LocalDate 2020-02-29'}           |
          {'span':'Duration 5','zone':'DateTimeZone Europe/Oslo'} |
          {'day':'Duration 5'}                     | day: the value is refused
          """)
  void eachHasItsForm(String json, String outcome) {
    assertThat(STRICT.apply(json)).startsWith(Objects.requireNonNullElse(outcome, json));
  }

  @Test
  void aLenientMapperPassesOverTheirUnknownFields() {
    assertThat(
            new Trip()
                .apply("{'thrift':{'unit_price':1.5,'a':[]},'avro':[{'page_url':'/','a':1}]}"))
        .isEqualTo("{'thrift':{'unit_price':1.5},'avro':[{'page_url':'/','count':1}]}");
  }

  @Test
  void jodasModuleWinsButDropsNoDigits() {
    Trip trip = new Trip(builder -> builder.addModule(new JodaModule()));

    assertThat(trip.apply("{'time':'1970-01-01T00:00:00.005Z','day':'2020-02-29'}"))
        .isEqualTo("{'time':5,'day':[2020,2,29]}");
    assertThat(trip.apply("{'time':'1970-01-01T00:00:00.0051Z'}"))
        .startsWith("time: expected a time in whole milliseconds");
  }

  @Test
  @SuppressWarnings("unchecked") // It is a Trip.
  void withoutProtobufsUtilStandardJsonIsReadOrRefusedButNeverLost() throws Exception {
    List<URL> rest = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.contains("protobuf-java-util")) {
        rest.add(new File(entry).toURI().toURL());
      }
    }
    try (URLClassLoader bare =
        new URLClassLoader(rest.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> bare.loadClass("com.google.protobuf.util.JsonFormat"))
          .isInstanceOf(ClassNotFoundException.class);
      UnaryOperator<String> trip =
          (UnaryOperator<String>)
              bare.loadClass(Trip.class.getName()).getConstructor().newInstance();

      assertThat(trip.apply("{'source':{'fileName':'a'},'stamp':{'seconds':'1','nanos':2}}"))
          .isEqualTo("{'source':{'file_name':'a'},'stamp':{'seconds':1,'nanos':2}}");
      assertThat(trip.apply("{'stamp':'1970-01-01T00:00:01Z'}"))
          .startsWith("stamp: expected an object");
      assertThat(trip.apply("{'free':{'a':1}}")).contains("only protobuf-java-util reads");
    }
  }
}
