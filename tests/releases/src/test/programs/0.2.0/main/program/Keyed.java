package program;

import com.google.protobuf.Struct;
import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Point;
import java.net.InetAddress;
import java.net.URI;
import java.net.URL;
import java.sql.Timestamp;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The kinds of grouping key that format 2 adds. */
@StreamSchema
@Adapters(PatternAdapter.class)
public record Keyed(
    Plain.Link<String> byFields,
    Point byOwnHash,
    Pattern adapted,
    URI uri,
    URL url,
    InetAddress address,
    Locale locale,
    Timestamp timestamp,
    SortedSet<String> shared,
    Struct message,
    Object open) {
  static Keyed sample() {
    BuiltIns from = BuiltIns.sample();
    return new Keyed(
        new Plain.Link<>("a", new Plain.Link<>("b", null)),
        new Point(11),
        Pattern.compile("a+"),
        from.uri,
        from.url,
        from.address4,
        from.locale,
        from.timestamp,
        new TreeSet<>(List.of("x", "y")),
        Messages.sample().struct(),
        "open");
  }
}
