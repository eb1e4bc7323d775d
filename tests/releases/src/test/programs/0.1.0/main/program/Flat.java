package program;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An interface, so that its generated value compares, hashes and checks each kind of field. */
@StreamSchema
public interface Flat {
  boolean flag();

  byte tiny();

  short small();

  char letter();

  int number();

  long wide();

  float single();

  double real();

  @Nullable String text();

  Optional<Date> date();

  TimeUnit unit();

  byte[] bytes();

  String[] words();

  List<@Nullable Long> list();

  Set<TimeUnit> set();

  Map<String, List<Integer>> map();
}
