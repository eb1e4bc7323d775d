package builders;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.Optional;

@StreamSchema
interface WordCount extends Word {
  long count();

  Optional<String> language();
}
