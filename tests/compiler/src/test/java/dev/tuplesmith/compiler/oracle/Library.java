package dev.tuplesmith.compiler.oracle;

import java.util.List;
import java.util.Random;

/** The types that no program declares itself. To try another, add a line. */
final class Library {
  private static final List<Sample> ANYWHERE =
      List.of(
          new Sample("String", "\"text\" + r.nextInt(9)"),
          new Sample("Long", "r.nextLong()"),
          new Sample("Level", "Level.values()[r.nextInt(3)]"),
          new Sample("UUID", "new UUID(r.nextLong(), 1)"),
          new Sample("java.math.BigDecimal", "java.math.BigDecimal.valueOf(r.nextInt(), 2)"),
          new Sample(
              "java.net.URI", "java.net.URI.create(\"http://me:secret@host/\" + r.nextInt(9))"),
          new Sample("Locale", "r.nextBoolean() ? Locale.UK : new Locale(\"en_US\")"),
          new Sample(
              "Date",
              "r.nextBoolean() ? new Date(r.nextInt()) : java.sql.Timestamp.from(java.time.Instant.ofEpochSecond(r.nextInt(), 7))"),
          new Sample("Date", "new Deadline(r.nextInt())"),
          new Sample("java.time.LocalDate", "java.time.LocalDate.ofEpochDay(r.nextInt(9999))"),
          new Sample(
              "org.joda.time.DateTime",
              "new org.joda.time.DateTime(1000L * r.nextInt(), org.joda.time.DateTimeZone.forID(\"Asia/Tokyo\"))"),
          new Sample(
              "org.joda.time.LocalDate", "new org.joda.time.LocalDate(2020, 2, 1 + r.nextInt(29))"),
          new Sample("org.joda.time.Period", "org.joda.time.Period.millis(r.nextInt(5000))"),
          new Sample(
              "Order",
              "r.nextBoolean() ? OrderTuple.of(r.nextInt()) : ShipmentTuple.of(r.nextInt(), \"ship\")"));

  /** The processor refuses these directly in a schema. */
  private static final List<Sample> IN_CLASSES =
      List.of(
          new Sample("java.util.regex.Pattern", "java.util.regex.Pattern.compile(\"a+\")"),
          new Sample("Class<?>", "String.class"),
          new Sample("Number", "r.nextBoolean() ? (Number) r.nextInt() : (Number) r.nextDouble()"));

  /** In each, T stands for the element's type and $ for a new element. */
  private static final List<Sample> CONTAINERS =
      List.of(
          new Sample("List<T>", "new ArrayList<T>(List.<T>of($, $))"),
          new Sample("List<T>", "List.<T>of($)"),
          new Sample("List<T>", "Arrays.<T>asList($, $)"),
          new Sample("List<T>", "new LinkedList<T>(List.<T>of($))"),
          new Sample("Map<String, T>", "Map.<String, T>of(\"key\", $)"),
          new Sample("LinkedList<T>", "new LinkedList<T>(List.<T>of($))"),
          new Sample("Map<String, T>", "new HashMap<String, T>(Map.<String, T>of(\"key\", $))"),
          new Sample("TreeMap<String, T>", "Tables.<T>ignoringCase($)"),
          new Sample("T[]", "new T[] {$}"));

  /** What the samples name, each a file. */
  static final List<String> SOURCES =
      List.of(
          "public enum Level { LOW, HIGH, TOP }",
          "public class Deadline extends Date { String why; Deadline(int at) { super(at); why = \"rent\"; } }",
          "@StreamSchema public interface Order { int id(); }",
          "@StreamSchema public interface Shipment extends Order { String carrier(); }",
          """
          public class Tables {
            static <T> TreeMap<String, T> ignoringCase(T value) {
              TreeMap<String, T> map = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
              map.put("Key", value);
              return map;
            }
          }
          """);

  private Library() {}

  static Sample leaf(Random random, boolean inClass) {
    List<Sample> from = inClass && random.nextInt(6) == 0 ? IN_CLASSES : ANYWHERE;
    return from.get(random.nextInt(from.size()));
  }

  static Sample containerOf(Random random, Sample element) {
    Sample container = CONTAINERS.get(random.nextInt(CONTAINERS.size()));
    if (container.type().equals("T[]") && element.type().contains("<")) {
      return element;
    }
    return new Sample(
        container.type().replaceAll("\\bT\\b", element.type()),
        container.value().replaceAll("\\bT\\b", element.type()).replace("$", element.value()),
        element.isOpen());
  }
}
