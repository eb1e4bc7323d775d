package clashes;

import dev.tuplesmith.annotations.Default;
import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fields that are named as generated locals and members are, or as a list's methods. */
class Members {
  @StreamSchema
  interface Methods {
    String h();

    String result();

    List<String> builder();

    String from();

    String schema();

    String SCHEMA();

    String Types();

    String Objects();

    String build();

    String toValues();

    int size();

    int stream();

    @Nullable String value();

    @Nullable String out();

    String in();

    String other();

    String that();

    String hash();

    String java();

    String clashes();

    String yield();

    String serialVersionUID();

    @Default
    default List<String> defaults() {
      return builder();
    }
  }

  @StreamSchema
  record Components(
      List<String> value,
      List<String> value_,
      List<String> depth,
      Optional<String> fields,
      int index,
      int in,
      @Nullable String out,
      String builder,
      Optional<String> Optional) {}
}
