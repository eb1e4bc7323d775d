package dev.tuplesmith.cluster.throughput;

import java.io.Serializable;
import java.util.List;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Tuple;

/** How tuples are built and read: all that differs between a typed and an untyped topology. */
interface Form extends Serializable {
  /** What a stream carries. */
  enum Hop {
    EVENT,
    JOINED,
    LINE
  }

  /** A field that a stream is grouped by. */
  enum Key {
    TEXT,
    AD,
    USER,
    PAGE
  }

  void declare(Hop hop, OutputFieldsDeclarer declarer);

  List<Object> line(String text);

  String text(Tuple line);

  void group(BoltDeclarer bolt, String source, Key key);

  /** Builds an event from its seven strings. */
  List<Object> event(String[] row);

  /** Reads an event, and builds the same with its campaign. */
  List<Object> join(Tuple event);

  /** Reads every field of a joined event, and returns a number that depends on them all. */
  long digest(Tuple joined);
}
