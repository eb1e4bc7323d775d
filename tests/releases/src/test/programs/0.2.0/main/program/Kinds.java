package program;

import dev.tuplesmith.annotations.Adapters;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.Open;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.fixtures.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Every kind of type that format 2 adds. Its classes hold each tag, flavor and order. */
@StreamSchema
@Adapters(PatternAdapter.class)
public interface Kinds {
  interface Command {}

  @StreamSchema
  record Reroute(String flow) implements Command {}

  Plain plain();

  OpenValues openValues();

  Shared shared();

  BuiltIns builtIns();

  Messages messages();

  List<Pattern> patterns();

  Map<String, Object> json();

  @Open
  Command command();

  @Opaque
  Point opaque();

  @Opaque(serializer = Point.Serializer.class, copier = Point.Copier.class)
  Point serialized();

  String text();

  String last();

  static Kinds sample() {
    return KindsTuple.builder()
        .plain(Plain.sample())
        .openValues(OpenValues.sample())
        .shared(Shared.sample())
        .builtIns(BuiltIns.sample())
        .messages(Messages.sample())
        .patterns(List.of(Pattern.compile("a+", Pattern.CASE_INSENSITIVE)))
        .json(
            Map.of(
                "a", new ArrayList<>(Arrays.asList(1, 2L, null, new HashMap<>(Map.of("b", true))))))
        .command(new Reroute("north"))
        .opaque(new Point(5))
        .serialized(new Point(6))
        .text("日本語, and mostly ASCII")
        .last("end")
        .build();
  }
}
