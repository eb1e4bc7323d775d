package dev.tuplesmith.cli.port.sites;

import com.sun.source.util.TreePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list that is made in order to be emitted.
 *
 * @param values its elements
 * @param lastAdd the last of the statements that fill it, if any follow its creation
 */
public record Row(TreePath creation, List<TreePath> values, @Nullable TreePath lastAdd) {}
