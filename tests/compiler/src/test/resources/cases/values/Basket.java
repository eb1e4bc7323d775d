package values;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.Set;

@StreamSchema
record Basket(Map<String, List<String>> shelves, Set<String> tags) {}
