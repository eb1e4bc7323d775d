package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.check.StreamSetting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ConfigUtils;

/** The topology settings of a survey, which users also write in YAML. */
public final class Settings {
  public static final String FOLDER = "tuplesmith.survey.folder";
  public static final String EXPECT = "tuplesmith.survey.expect";
  public static final String PERCENT = "tuplesmith.survey.percent";

  private static final String SET_BY_A_SUPERVISOR = "workers.artifacts";
  private static final double DEFAULT_PERCENT = 0.2;
  private static final double DEFAULT_PERCENT_IN_A_TRIAL = 5;

  private final Map<String, Object> conf;

  Settings(Map<String, Object> conf) {
    this.conf = conf;
  }

  /**
   * A worker's folder of artifacts outlives it, can be written in a container, and is served by the
   * log viewer. A supervisor deletes the working folder, so a relative name starts there too.
   */
  Path folder(TopologyContext task) {
    Object set = conf.get(FOLDER);
    if (set == null) {
      return artifactsOf(task);
    } else if (set instanceof String folder && !folder.isBlank()) {
      return System.getProperty(SET_BY_A_SUPERVISOR) == null
          ? Path.of(folder)
          : artifactsOf(task).resolve(folder);
    }
    throw new IllegalArgumentException(FOLDER + " does not name a folder");
  }

  private Path artifactsOf(TopologyContext task) {
    return Path.of(
        ConfigUtils.workerArtifactsRoot(conf, task.getStormId(), task.getThisWorkerPort()));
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
