package dev.tuplesmith.internal.component.window;

import dev.tuplesmith.internal.storm.SystemStreams;
import java.util.HashMap;
import java.util.Map;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;

/** How far in event time each task that feeds a window has come, on each of its streams. */
final class Feeds {
  private record Source(int task, String stream) {}

  private static final class Feed {
    long latest;
    boolean spoke;
    long quietMillis;
  }

  private final Map<Source, Feed> feeds = new HashMap<>();
  private final long silenceMillis;
  private boolean allAreSilent = true;

  Feeds(TopologyContext context, long silenceMillis) {
    this.silenceMillis = silenceMillis;
    for (GlobalStreamId input : context.getThisSources().keySet()) {
      if (!SystemStreams.isStormsOwn(input.get_componentId(), input.get_streamId())) {
        for (int task : context.getComponentTasks(input.get_componentId())) {
          feeds.put(new Source(task, input.get_streamId()), new Feed());
        }
      }
    }
  }

  void heard(Tuple tuple, long time) {
    if (allAreSilent) {
      // When a stream starts again, the task that is first must not make the others late.
      allAreSilent = false;
      feeds.values().forEach(feed -> feed.spoke = true);
    }
    Feed feed =
        feeds.computeIfAbsent(
            new Source(tuple.getSourceTask(), tuple.getSourceStreamId()), source -> new Feed());
    feed.latest = Math.max(feed.latest, time);
    feed.spoke = true;
  }

  /** The time of the slowest feed that is not silent. If all are, none holds back the fastest. */
  long timeAfter(long elapsedMillis) {
    long slowest = Long.MAX_VALUE;
    long fastest = 0;
    allAreSilent = true;
    for (Feed feed : feeds.values()) {
      feed.quietMillis = feed.spoke ? 0 : feed.quietMillis + elapsedMillis;
      feed.spoke = false;
      fastest = Math.max(fastest, feed.latest);
      if (feed.quietMillis < silenceMillis) {
        slowest = Math.min(slowest, feed.latest);
        allAreSilent = false;
      }
    }
    return allAreSilent ? fastest : slowest;
  }

  void forget() {
    feeds.replaceAll((source, feed) -> new Feed());
  }
}
