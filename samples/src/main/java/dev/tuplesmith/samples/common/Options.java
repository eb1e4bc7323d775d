package dev.tuplesmith.samples.common;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Arguments of the form {@code --name=value}. An empty value, as Maven passes, is no value. */
public final class Options {
  private final Map<String, String> values = new HashMap<>();

  /** Refuses any argument that is not one of these options. */
  public Options(String[] args, String... names) {
    for (String arg : args) {
      String name =
          Stream.of(names)
              .filter(known -> arg.startsWith(prefix(known)))
              .findFirst()
              .orElseThrow(() -> unknown(arg, names));
      values.put(name, arg.substring(prefix(name).length()));
    }
  }

  /** The option's value, if it has one. */
  public Optional<String> get(String name) {
    return Optional.ofNullable(values.get(name)).filter(value -> !value.isEmpty());
  }

  private static String prefix(String name) {
    return "--" + name + "=";
  }

  private static BadInputException unknown(String arg, String[] names) {
    String usage = Stream.of(names).map(n -> prefix(n) + "...").collect(Collectors.joining(" "));
    return new BadInputException("Unknown argument " + arg + ". The options are " + usage);
  }
}
