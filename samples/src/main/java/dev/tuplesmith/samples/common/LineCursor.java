package dev.tuplesmith.samples.common;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How far a spout has come in its source. It logs its progress. */
final class LineCursor {
  private static final Logger LOG = LoggerFactory.getLogger(LineCursor.class);
  private static final long NANOS_BETWEEN_REPORTS = TimeUnit.SECONDS.toNanos(3);

  private final LineSource source;
  private final Queue<Line> toReplay = new ArrayDeque<>();
  private Stream<String> opened = Stream.empty();
  private Iterator<String> unread = Collections.emptyIterator();
  private long read;
  private long sent;
  private long acked;
  private boolean ended;
  private long lastReport;

  LineCursor(LineSource source) {
    this.source = source;
  }

  void open() {
    opened = source.open();
    unread = opened.iterator();
    lastReport = System.nanoTime();
  }

  Optional<Line> next() {
    if (!toReplay.isEmpty()) {
      return Optional.of(toReplay.remove());
    }
    while (unread.hasNext()) {
      Line line = new Line(++read, unread.next());
      if (!line.text().isBlank()) {
        sent++;
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  /** Present once, when all has been read and acked. */
  Optional<EndOfInput> takeEnd() {
    if (ended || acked < sent || unread.hasNext()) {
      return Optional.empty();
    }
    ended = true;
    return Optional.of(new EndOfInput(sent));
  }

  void acked() {
    acked++;
    if (System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
      lastReport = System.nanoTime();
      long done = read - (sent - acked);
      LOG.info(
          "{} of {} lines done ({}%)",
          done, source.size(), 100 * done / Math.max(read, source.size()));
    }
  }

  void failed(Line line) {
    toReplay.add(line);
  }

  void close() {
    opened.close();
  }
}
