package dev.tuplesmith.survey;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.internal.check.StreamSetting;
import dev.tuplesmith.internal.survey.files.Evidence;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.Observations;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.Summary;
import dev.tuplesmith.internal.survey.files.Tally;
import dev.tuplesmith.internal.survey.recording.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.storm.Config;

/**
 * What the streams of a running topology carried: classes and counts, never a value. The command
 * line drafts schemas from a survey, and the topology check takes one as evidence.
 *
 * <p>Taking a survey never changes or fails a tuple, whatever goes wrong inside it.
 */
public final class Survey extends Evidence {
  private Survey(Observations observations) {
    super(observations);
  }

  /**
   * Makes each task of the topology keep a file beside its worker's log, where Storm's log viewer
   * serves it. The task hooks of the topology, or else of the cluster, keep running.
   *
   * @param conf the configuration that the topology will be submitted with
   */
  public static void enable(Map<String, Object> conf) {
    Set<Object> hooks = new LinkedHashSet<>();
    if (conf.get(Config.TOPOLOGY_AUTO_TASK_HOOKS) instanceof Collection<?> earlier) {
      hooks.addAll(earlier);
    }
    hooks.add(SurveyHook.class.getName());
    conf.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, new ArrayList<>(hooks));
  }

  /**
   * As {@link #enable(Map)}, but the files go to this folder on each worker's machine. On a
   * cluster, a relative name starts at the folder of the worker's log.
   */
  public static void enable(Map<String, Object> conf, String folder) {
    if (folder.isBlank()) {
      throw new IllegalArgumentException("A survey needs a folder");
    }
    conf.put(Settings.FOLDER, folder);
    enable(conf);
  }

  /** As {@link #enable(Map, String)}, with the absolute form of this path. */
  public static void enable(Map<String, Object> conf, Path folder) {
    enable(conf, folder.toAbsolutePath().toString());
  }

  /**
   * Tries a stream's schema on what a component emits there, once the survey is enabled. Each tuple
   * that is tried is written with the topology's Kryo, read back and compared. Misfits are counted
   * and described, in the survey and in Storm's metrics. Nothing fails.
   */
  public static void expect(Map<String, Object> conf, String component, TypedStream<?> stream) {
    StreamSetting.add(conf, Settings.EXPECT, component, stream);
  }

  /**
   * Merges the files in these folders and below them, from any number of workers and runs.
   *
   * @throws IOException if a folder holds none, or a file is damaged
   */
  public static Survey read(Path folder, Path... more) throws IOException {
    return new Survey(
        Observations.read(Stream.concat(Stream.of(folder), Stream.of(more)).toList()));
  }

  /** A sentence for each way in which a tuple did not fit a schema that was {@link #expect}ed. */
  public List<String> misfits() {
    List<String> misfits = new ArrayList<>(Evidence.in(this).unmatched());
    for (SeenStream stream : Evidence.in(this).streams()) {
      for (Tally trial : stream.tally().all(Note.TRIAL)) {
        for (Tally misfit : trial.all(Note.MISFIT)) {
          misfits.add(
              "%s: %d of %d tuples did not fit %s: %s"
                  .formatted(
                      stream, misfit.count(), trial.count(), trial.name(), misfit.names().get(1)));
        }
      }
    }
    return List.copyOf(misfits);
  }

  /** Each stream with its readers, the classes in its fields, and its misfits. */
  @Override
  public String toString() {
    return String.join("\n", Summary.of(Evidence.in(this)));
  }
}
