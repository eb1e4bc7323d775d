package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.json.simple.JSONArray;
import org.json.simple.JSONObject;
import org.jspecify.annotations.NullUnmarked;

/** An event as json-simple parses it: 28 strings, numbers and flags, a list and an object. */
@NullUnmarked // As users' classes are, so each field may be null.
class JsonEvents extends Payloads<JSONObject> {
  private static final int SCALARS = 28;

  @StreamSchema
  interface Event {
    long id();

    JSONObject payload();
  }

  public static final class Row {
    public long id;
    public JSONObject payload;

    Row(long id, JSONObject payload) {
      this.id = id;
      this.payload = payload;
    }
  }

  @StreamSchema
  interface MapEvent {
    long id();

    Map<String, Object> payload();
  }

  /** The same event, in a field that takes a snapshot. */
  static final class AsMap extends JsonEvents {
    @Override
    @SuppressWarnings("unchecked") // The library's types are raw.
    public Typed<?> typed() {
      return new Typed<>(
          JsonEvents_MapEventTuple.SCHEMA,
          JsonEvents_MapEventTuple.Serializer::new,
          i -> JsonEvents_MapEventTuple.of(i, (Map<String, Object>) payload(i)),
          value -> value.id() + sumOf(value.payload()));
    }
  }

  JsonEvents() {
    super(JSONObject.class, List.of(JSONObject.class, JSONArray.class), JsonEvents::random);
  }

  @SuppressWarnings("unchecked") // The library's types are raw.
  private static JSONObject random(Random random) {
    // Each event has the same names, but as a parser's are, they are strings of its own.
    Random names = new Random(2);
    JSONObject event = new JSONObject();
    for (int field = 0; field < SCALARS; field++) {
      event.put(Rows.letters(names, 'a', 26, names.nextInt(4, 16)), scalar(random, field));
    }
    JSONArray tags = new JSONArray();
    tags.add(scalar(random, 0));
    tags.add(scalar(random, 1));
    event.put("tags", tags);
    JSONObject geo = new JSONObject();
    geo.put("city", scalar(random, 0));
    geo.put("latitude", random.nextDouble());
    geo.put("longitude", random.nextDouble());
    event.put("geo", geo);
    return event;
  }

  private static Object scalar(Random random, int field) {
    return switch (field % 7) {
      case 3 -> random.nextLong(2_000_000_000_000L);
      case 4 -> random.nextLong(65_536);
      case 5 -> field % 2 == 0 ? (Object) random.nextBoolean() : (Object) random.nextDouble();
      default -> Rows.letters(random, 'a', 26, random.nextInt(3, 25));
    };
  }

  @Override
  long sum(JSONObject event) {
    return sumOf(event);
  }

  static long sumOf(Object value) {
    long sum = 0;
    if (value instanceof String text) {
      sum = text.length();
    } else if (value instanceof Number number) {
      sum = number.longValue();
    } else if (value instanceof Boolean flag) {
      sum = flag ? 1 : 0;
    } else if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        sum += sumOf(entry.getKey()) + sumOf(entry.getValue());
      }
    } else {
      for (Object each : (List<?>) value) {
        sum += sumOf(each);
      }
    }
    return sum;
  }

  @Override
  public Typed<?> typed() {
    return new Typed<>(
        JsonEvents_EventTuple.SCHEMA,
        JsonEvents_EventTuple.Serializer::new,
        i -> JsonEvents_EventTuple.of(i, payload(i)),
        value -> value.id() + sum(value.payload()));
  }

  @Override
  public Pojo<Row> pojo() {
    return pojo(Row.class, i -> new Row(i, payload(i)), row -> row.id + sum(row.payload));
  }
}
