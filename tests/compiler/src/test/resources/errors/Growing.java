package errors;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@StreamSchema
record Growing(Nest<String> nest) {
  record Nest<T>(@Nullable Nest<List<T>> deeper) {} // TooLarge: only with the same type arguments
}
