package dev.tuplesmith.cli.port.sites;

import com.sun.source.util.TreePath;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call of a declarer's {@code declare} or {@code declareStream}.
 *
 * @param constants the names of those that hold its id or its fields
 * @param doubt why it must stay as it is
 */
public record Declaration(
    TreePath call,
    Origin origin,
    List<SeenStream> streams,
    List<String> constants,
    @Nullable String doubt) {
  /** A method's {@code return new Fields(...)}, through which a base class declares streams. */
  public record FieldList(TreePath creation, List<SeenStream> streams) {}
}
