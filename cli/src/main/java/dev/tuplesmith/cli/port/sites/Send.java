package dev.tuplesmith.cli.port.sites;

import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;

/**
 * A call of a collector's {@code emit} or {@code emitDirect}.
 *
 * @param valuesIndex the argument that is the list of values
 * @param idIndex the argument that is the stream's id, or -1
 * @param streams those that it may emit on
 * @param fitsTypedStream whether a constant of one {@code TypedStream} can make the same call
 */
public record Send(
    TreePath call,
    Origin origin,
    int valuesIndex,
    int idIndex,
    List<SeenStream> streams,
    boolean fitsTypedStream) {
  public TreePath values() {
    return Syntax.arguments(call).get(valuesIndex);
  }
}
