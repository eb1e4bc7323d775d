package builders;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
interface Word {
  String word();
}
