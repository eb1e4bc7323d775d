package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.check.StreamSetting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The topology settings of a survey, which users also write in YAML. */
public final class Settings {
  public static final String FOLDER = "tuplesmith.survey.folder";
  public static final String EXPECT = "tuplesmith.survey.expect";
  public static final String PERCENT = "tuplesmith.survey.percent";

  private static final double DEFAULT_PERCENT = 0.2;
  private static final double DEFAULT_PERCENT_IN_A_TRIAL = 5;

  private final Map<String, Object> conf;

  Settings(Map<String, Object> conf) {
    this.conf = conf;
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

  /** The schemas to try on streams. */
  List<StreamSetting> expected() {
    return StreamSetting.in(conf, EXPECT);
  }
}
