package dev.tuplesmith.internal.survey.recording;

import dev.tuplesmith.internal.codec.value.Misfits;
import dev.tuplesmith.internal.survey.files.SurveyFile;
import dev.tuplesmith.internal.type.WholeFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.storm.task.TopologyContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps a task's file up to date, on a thread that no tuple waits for. */
final class SurveyWriter {
  private static final int DELAY_SECONDS = 1;
  private static final Set<Object> LOGGED = ConcurrentHashMap.newKeySet();
  private static final ScheduledThreadPoolExecutor THREAD = newThread();

  private final Path file;
  private final Supplier<@Nullable String> text;
  private final Object subject;
  private volatile boolean isDue;
  private volatile @Nullable Future<?> next;

  SurveyWriter(Path folder, TopologyContext task, Supplier<@Nullable String> text) {
    String component = Misfits.shorten(task.getThisComponentId()).replaceAll("[^\\w-]", "_");
    // A task of a later run, or on another machine, has the same id.
    String name = component + "-" + task.getThisTaskId() + "-" + UUID.randomUUID();
    file = folder.resolve(name + SurveyFile.SUFFIX);
    subject = List.of(folder, task.getStormId());
    this.text = text;
    if (LOGGED.add(List.of(subject, "started"))) {
      LoggerFactory.getLogger(SurveyWriter.class).info("The survey goes to {}", folder);
    }
  }

  /** One for the JVM, which ends when it has nothing to do. */
  private static ScheduledThreadPoolExecutor newThread() {
    ScheduledThreadPoolExecutor executor =
        new ScheduledThreadPoolExecutor(
            1,
            work -> {
              Thread thread = new Thread(null, work, "tuplesmith-survey", 0, false);
              thread.setDaemon(true);
              return thread;
            });
    executor.setKeepAliveTime(DELAY_SECONDS, TimeUnit.SECONDS);
    executor.allowCoreThreadTimeOut(true);
    executor.setRemoveOnCancelPolicy(true);
    return executor;
  }

  static void warnOnce(Object subject, String warning) {
    if (LOGGED.add(subject)) {
      LoggerFactory.getLogger(SurveyWriter.class).warn(warning);
    }
  }

  void writeSoon() {
    if (!isDue) {
      isDue = true;
      next = THREAD.schedule(this::write, DELAY_SECONDS, TimeUnit.SECONDS);
    }
  }

  void finish() {
    Future<?> scheduled = next;
    if (scheduled != null) {
      scheduled.cancel(false);
    }
    write();
  }

  private synchronized void write() {
    isDue = false;
    try {
      String content = text.get();
      if (content == null) {
        writeSoon();
      } else {
        WholeFiles.write(file, content);
      }
    } catch (IOException | RuntimeException e) {
      warnOnce(subject, "The survey cannot be written, and the topology goes on: " + e);
    }
  }
}
