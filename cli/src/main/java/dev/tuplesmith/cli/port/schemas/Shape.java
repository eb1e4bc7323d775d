package dev.tuplesmith.cli.port.schemas;

import dev.tuplesmith.cli.draft.Drafted;
import java.util.List;

/** A schema that rewritten code uses. */
public record Shape(Drafted drafted, List<Column> columns) {
  public Column column(String field) {
    return columns.get(drafted.fields().indexOf(field));
  }
}
