package dev.tuplesmith.internal.survey.recording;

import static java.util.Objects.requireNonNull;

import dev.tuplesmith.internal.check.StreamSetting;
import dev.tuplesmith.internal.check.types.KryoTypes;
import dev.tuplesmith.internal.codec.value.Withheld;
import dev.tuplesmith.internal.graph.Partitioning;
import dev.tuplesmith.internal.storm.SystemStreams;
import dev.tuplesmith.internal.storm.TaskCounters;
import dev.tuplesmith.internal.storm.WorkerKryo;
import dev.tuplesmith.internal.survey.files.Note;
import dev.tuplesmith.internal.survey.files.SeenStream;
import dev.tuplesmith.internal.survey.files.SurveyFile;
import dev.tuplesmith.internal.survey.files.Tally;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.apache.storm.spout.CheckpointSpout;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;
import org.jspecify.annotations.Nullable;

/** The survey of one task. Any of its threads may emit. */
public final class TaskSurvey {
  /** A thread may hold the monitor of a collection that another is looking into. */
  private static final int PATIENCE_MILLIS = 20;

  private final Lock lock = new ReentrantLock();
  private final Tally streams = new Tally();
  private final Catalogue types = new Catalogue();
  private final Map<String, StreamWatch> watches = new HashMap<>();
  private final Map<String, Object> conf;
  private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
  private final SurveyWriter writer;
  private @Nullable KryoTypes kryo;
  private @Nullable RoundTrip trip;

  private TaskSurvey(Map<String, Object> conf, TopologyContext task, List<String> ids) {
    this.conf = conf;
    Settings settings = new Settings(conf);
    ComponentCode.note(task, streams);
    ids.forEach(id -> watches.put(id, watch(task, id, settings)));
    for (StreamSetting expected : settings.expected()) {
      if (!task.getComponentIds().contains(expected.component())
          || !task.getComponentStreams(expected.component()).contains(expected.stream())) {
        streams.child(Note.UNMATCHED, expected.component(), expected.stream());
      }
    }
    writer = new SurveyWriter(settings.folder(task), task, this::text);
  }

  /** Null if the task is one of Storm's own, or if the settings are wrong. */
  public static @Nullable TaskSurvey start(Map<String, Object> conf, TopologyContext task) {
    try {
      String component = task.getThisComponentId();
      if (Utils.isSystemId(component)
          || component.equals(CheckpointSpout.CHECKPOINT_COMPONENT_ID)) {
        return null;
      }
      List<String> ids =
          task.getThisStreams().stream()
              .filter(id -> !SystemStreams.isStormsOwn(component, id))
              .toList();
      TaskSurvey survey = new TaskSurvey(conf, task, ids);
      survey.writer.writeSoon();
      return survey;
    } catch (RuntimeException | LinkageError e) {
      SurveyWriter.warnOnce(task.getStormId(), "No survey is taken: " + e);
      return null;
    }
  }

  private StreamWatch watch(TopologyContext task, String id, Settings settings) {
    String component = task.getThisComponentId();
    List<String> fields = task.getThisOutputFields(id).toList();
    Tally stream = streams.child(Note.STREAM, SeenStream.namesOf(component, id, fields));
    if (requireNonNull(task.getComponentCommon(component).get_streams().get(id)).is_direct()) {
      stream.child(Note.DIRECT);
    }
    task.getThisTargets()
        .getOrDefault(id, Map.of())
        .forEach((bolt, by) -> stream.child(Note.READER, bolt, Partitioning.of(by).toString()));
    List<Trial> trials = new ArrayList<>();
    TaskCounters counters = TaskCounters.of(task);
    Consumer<String> counter =
        field -> counters.count("misfit", field.isEmpty() ? id : id + ":" + field);
    for (StreamSetting expected : settings.expected()) {
      if (!expected.component().equals(component) || !expected.stream().equals(id)) {
        continue;
      }
      String name = expected.schema();
      Tally line = stream.child(Note.TRIAL, name);
      try {
        trials.add(new Trial(expected.load(loader), fields, line, counter, trip()));
      } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
        String problem = "the schema " + name + " cannot be loaded: " + e.getMessage();
        line.child(Note.MISFIT, "", problem).add(1);
        SurveyWriter.warnOnce(task.getStormId() + name, "Nothing is tried, since " + problem);
      }
    }
    TimeBudget budget = new TimeBudget(settings.percent(!trials.isEmpty()));
    return new StreamWatch(new SeenStream(stream), types, budget, trials);
  }

  /** It throws nothing, whatever the values do. */
  public void see(String stream, List<?> values) {
    StreamWatch watch = watches.get(stream);
    if (watch != null && tryLock()) {
      try {
        watch.see(values);
        writer.writeSoon();
      } catch (RuntimeException | Error e) {
        SurveyWriter.warnOnce(e.getClass(), "A tuple is left out of the survey: " + Withheld.of(e));
      } finally {
        lock.unlock();
      }
    }
  }

  private boolean tryLock() {
    try {
      return lock.tryLock() || lock.tryLock(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  public void finish() {
    writer.finish();
  }

  /** Null if the task is too busy. The classes are described last, so that none is missing. */
  private @Nullable String text() {
    Tally all = new Tally();
    if (!tryLock()) {
      return null;
    }
    try {
      all.addAll(streams);
    } finally {
      lock.unlock();
    }
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      all.addAll(types.describe(this::kryo));
    } finally {
      thread.setContextClassLoader(own);
    }
    return SurveyFile.textOf(all);
  }

  private RoundTrip trip() {
    if (trip == null) {
      trip = new RoundTrip(conf);
    }
    return trip;
  }

  private KryoTypes kryo() {
    if (kryo == null) {
      kryo = new KryoTypes(WorkerKryo.of(conf), conf);
    }
    return kryo;
  }
}
