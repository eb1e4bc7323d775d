package defaults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.testing.TestTuples;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;

public final class Jobs implements Runnable {
  enum Level {
    LOW,
    HIGH
  }

  @StreamSchema
  record Job(
      String id,
      @Default int retries,
      @Default("-9000000000") long limit,
      @Default("-3") byte small,
      @Default("0.1") float share,
      @Default("'") char sign,
      @Default("true") Boolean open,
      @Default("\" + $x */") String text,
      @Default("HIGH") Level level,
      @Default Map<String, Integer> counts,
      @Default(method = "minute") Duration timeout) {
    static Duration minute() {
      return Duration.ofMinutes(1);
    }
  }

  @StreamSchema
  static final class Bean {
    String id;
    @Default int retries = 3;
    @Default String note = "none";
  }

  @StreamSchema
  static final class Fixed {
    final String id;
    @Default("3") final int retries;
    @Default(method = "none") final List<String> tags = new ArrayList<>();

    Fixed(String id, int retries) {
      this.id = id;
      this.retries = retries;
    }

    static List<String> none() {
      return new ArrayList<>();
    }
  }

  @Override
  public void run() {
    Tuple onlyId = TestTuples.untyped(new Fields("id"), List.of("a"));
    Job expected =
        new Job("a", 0, -9000000000L, (byte) -3, 0.1f, '\'', true, "\" + $x */", Level.HIGH, Map.of(), Job.minute());
    Object[] nulls = new Object[11];
    nulls[0] = "a";

    assertThat(Jobs_JobTuple.builder().id("a").build()).isEqualTo(expected);
    assertThat(Jobs_JobTuple.builder().id("a").retries(2).build().retries()).isEqualTo(2);
    assertThat(Jobs_JobTuple.from(onlyId)).isEqualTo(expected);
    assertThat(Jobs_JobTuple.SCHEMA.from(Arrays.asList(nulls))).isEqualTo(expected);

    for (Bean bean : List.of(Jobs_BeanTuple.from(onlyId), Jobs_BeanTuple.builder().build())) {
      assertThat(bean).extracting("retries", "note").containsExactly(3, "none");
    }
    assertThat(Jobs_BeanTuple.SCHEMA.from(Arrays.asList("a", null, null)))
        .extracting("retries", "note")
        .containsExactly(3, null);

    Fixed read = Jobs_FixedTuple.from(onlyId);
    read.tags.add("its own list");
    assertThat(read.retries).isEqualTo(3);
    assertThat(Jobs_FixedTuple.builder().build().tags).isEmpty();
  }
}
