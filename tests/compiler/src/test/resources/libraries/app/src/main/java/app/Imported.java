package app;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import types.Extras;
import types.Order;
import types.Ping;
import types.Reading;

@StreamSchema
record Imported(Order order, Extras extras, Ping ping, List<Reading> readings) {}
