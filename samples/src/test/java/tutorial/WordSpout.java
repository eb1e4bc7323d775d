package tutorial;

import dev.tuplesmith.topology.SpoutDefinition;
import dev.tuplesmith.topology.SpoutOutlet;
import dev.tuplesmith.topology.TypedSpout;
import java.util.Iterator;
import java.util.List;

public class WordSpout extends TypedSpout<Void> {
  @Override
  protected void define(SpoutDefinition<Void> spout) {
    SpoutOutlet<Word, Void> words = spout.outlet(WordTuple.SCHEMA.stream());
    Iterator<String> text = List.of("to", "be", "or", "not", "to", "be").iterator();
    spout.onNext(
        () -> {
          if (text.hasNext()) {
            words.emit(new Word(text.next()));
          }
        });
  }
}
