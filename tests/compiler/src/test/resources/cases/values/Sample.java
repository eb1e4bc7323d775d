package values;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;

@StreamSchema
interface Sample {
  double level();

  byte[] bytes();

  Map<String, List<int[]>> series();
}
