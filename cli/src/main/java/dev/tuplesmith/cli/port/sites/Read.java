package dev.tuplesmith.cli.port.sites;

import com.sun.source.util.TreePath;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A call that reads one field of a tuple.
 *
 * @param whole the call, with the cast around it if it has one
 * @param slots what it may read; on any other input it throws
 * @param certain those slots in which a value of another class would make the bolt fail
 * @param doubt why it must stay as it is
 */
public record Read(
    TreePath call,
    TreePath whole,
    TreePath tuple,
    Origin origin,
    List<Slot> slots,
    Set<Slot> certain,
    @Nullable String doubt) {
  public String field() {
    return slots.get(0).name();
  }

  public List<SeenStream> streams() {
    return slots.stream().map(Slot::stream).toList();
  }
}
