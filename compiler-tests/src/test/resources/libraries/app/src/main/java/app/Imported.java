package app;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import types.Order;
import types.Ping;
import types.Reading;

@StreamSchema
record Imported(Order order, Ping ping, List<Reading> readings) {}
