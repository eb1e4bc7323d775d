package dev.tuplesmith.samples.common;

import dev.tuplesmith.TypedStream;
import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedSpout;

/** Emits each line that is not blank, again if it fails, and at last the end of the input. */
public final class LineSpout extends TypedSpout<Line> {
  /** The stream that says when every line has been processed. */
  public static final TypedStream<EndOfInput> END = EndOfInputTuple.SCHEMA.stream("end");

  private static final long serialVersionUID = 1;

  private final LineSource source;

  /** Reads this source, so give it one task. */
  public LineSpout(LineSource source) {
    this.source = source;
  }

  @Override
  protected void define(SpoutDefinition<Line> spout) {
    SpoutOutlet<Line, Line> lines = spout.outlet(LineTuple.SCHEMA.stream());
    SpoutOutlet<EndOfInput, Line> end = spout.outlet(END);
    LineCursor cursor = new LineCursor(source);

    spout.onOpen((conf, context) -> cursor.open());
    spout.onNext(
        () -> {
          cursor.next().ifPresent(line -> lines.emit(line, line));
          cursor.takeEnd().ifPresent(end::emit);
        });
    spout.onAck(line -> cursor.acked());
    spout.onFail(cursor::failed);
    spout.onClose(cursor::close);
  }
}
