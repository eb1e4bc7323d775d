package dev.tuplesmith.cli.port.sites;

import com.sun.source.util.TreePath;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sends that share their lists, and so are rewritten together or not at all.
 *
 * @param rows all the lists that they may send; none if those are not known, or are forwarded
 * @param carriers the declarations of the variables and methods that the lists pass through
 * @param forward null unless the list is an input's own
 * @param doubt why they must stay as they are
 */
public record Emit(
    List<Send> sends,
    List<Row> rows,
    List<TreePath> carriers,
    @Nullable Forward forward,
    @Nullable String doubt) {
  /** An input that is sent on as it came. */
  public record Forward(TreePath tuple, Set<SeenStream> inputs) {}

  /** Whether the source shows what they send. */
  public boolean isKnown() {
    return !rows.isEmpty() || forward != null;
  }

  public List<SeenStream> streams() {
    return sends.stream().flatMap(send -> send.streams().stream()).distinct().toList();
  }
}
