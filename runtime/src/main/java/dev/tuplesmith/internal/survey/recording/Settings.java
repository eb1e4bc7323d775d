package dev.tuplesmith.internal.survey.recording;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.storm.utils.Utils;

/** The topology settings of a survey, which users also write in YAML. */
public final class Settings {
  public static final String FOLDER = "tuplesmith.survey.folder";
  public static final String EXPECT = "tuplesmith.survey.expect";
  public static final String PERCENT = "tuplesmith.survey.percent";

  private static final double DEFAULT_PERCENT = 0.2;
  private static final double DEFAULT_PERCENT_IN_A_TRIAL = 5;
  private static final String COMPONENT = "component";
  private static final String STREAM = "stream";
  private static final String SCHEMA = "schema";

  private final Map<String, Object> conf;

  Settings(Map<String, Object> conf) {
    this.conf = conf;
  }

  /** An element of the list under {@link #EXPECT}. */
  public static Map<String, String> expectation(String component, String stream, String schema) {
    return Map.of(COMPONENT, component, STREAM, stream, SCHEMA, schema);
  }

  Path folder() {
    if (!(conf.get(FOLDER) instanceof String folder) || folder.isBlank()) {
      throw new IllegalArgumentException(FOLDER + " does not name a folder");
    }
    return Path.of(folder);
  }

  /** How much of its time a task may spend on looking into the tuples of one stream. */
  double percent(boolean inATrial) {
    Object set = conf.get(PERCENT);
    if (set == null) {
      return inATrial ? DEFAULT_PERCENT_IN_A_TRIAL : DEFAULT_PERCENT;
    } else if (set instanceof Number percent && percent.doubleValue() > 0) {
      return percent.doubleValue();
    }
    throw new IllegalArgumentException(PERCENT + " is not a number above 0");
  }

  /** A schema to try on a stream, by its name. */
  record Expected(String component, String stream, String schema) {}

  List<Expected> expected() {
    Object all = conf.get(EXPECT);
    List<?> entries = all == null ? List.of() : all instanceof List<?> list ? list : List.of(all);
    return entries.stream().map(Settings::parse).distinct().toList();
  }

  private static Expected parse(Object setting) {
    if (setting instanceof Map<?, ?> entry
        && entry.get(SCHEMA) instanceof String schema
        && entry.get(COMPONENT) != null) {
      return new Expected(
          String.valueOf(entry.get(COMPONENT)),
          Objects.toString(entry.get(STREAM), Utils.DEFAULT_STREAM_ID),
          schema);
    }
    throw new IllegalArgumentException(EXPECT + " needs a component and a schema in each entry");
  }
}
