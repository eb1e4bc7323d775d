package program;

import dev.tuplesmith.Schema;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.TypedSpout;

/** A spout that only declares a stream, for a test to send in its place. */
@SuppressWarnings("serial")
final class Source<T> extends TypedSpout<Void> {
  private final Schema<T> schema;

  Source(Schema<T> schema) {
    this.schema = schema;
  }

  @Override
  protected void define(SpoutDefinition<Void> spout) {
    spout.outlet(schema.stream());
    spout.onNext(() -> {});
  }
}
