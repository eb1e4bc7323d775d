package manual;

import dev.tuplesmith.annotations.StreamSchema;

@StreamSchema
public interface Shipment extends Order {
  String carrier();
}
