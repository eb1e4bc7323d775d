package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.NullUnmarked;

/** A crawler's metadata: a class that wraps a map of eight names, each with one or two strings. */
@NullUnmarked // As users' classes are, so each field may be null.
final class Pages extends Payloads<Pages.Metadata> {
  private static final List<String> NAMES =
      List.of(
          "url.path",
          "depth",
          "fetch.status",
          "content-type",
          "etag",
          "last-modified",
          "parse.title",
          "language");

  public static class Metadata {
    private Map<String, String[]> entries = new HashMap<>();
  }

  @StreamSchema
  interface Page {
    long id();

    Metadata payload();
  }

  public static final class Row {
    public long id;
    public Metadata payload;

    Row(long id, Metadata payload) {
      this.id = id;
      this.payload = payload;
    }
  }

  Pages() {
    super(Metadata.class, List.of(Metadata.class, String[].class), Pages::random);
  }

  private static Metadata random(Random random) {
    Metadata metadata = new Metadata();
    for (String name : NAMES) {
      String[] values = new String[random.nextInt(4) == 0 ? 2 : 1];
      Arrays.setAll(values, i -> Rows.letters(random, 'a', 26, random.nextInt(2, 30)));
      metadata.entries.put(name, values);
    }
    return metadata;
  }

  @Override
  long sum(Metadata metadata) {
    long sum = 0;
    for (Map.Entry<String, String[]> entry : metadata.entries.entrySet()) {
      sum += entry.getKey().length();
      for (String value : entry.getValue()) {
        sum += value.length();
      }
    }
    return sum;
  }

  @Override
  public Typed<Page> typed() {
    return new Typed<>(
        Pages_PageTuple.SCHEMA,
        Pages_PageTuple.Serializer::new,
        i -> Pages_PageTuple.of(i, payload(i)),
        value -> value.id() + sum(value.payload()));
  }

  @Override
  public Pojo<Row> pojo() {
    return pojo(Row.class, i -> new Row(i, payload(i)), row -> row.id + sum(row.payload));
  }
}
