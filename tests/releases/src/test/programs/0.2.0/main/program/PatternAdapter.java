package program;

import dev.tuplesmith.TypeAdapter;
import java.util.regex.Pattern;

public final class PatternAdapter implements TypeAdapter<Pattern, PatternAdapter.Wire> {
  public record Wire(String regex, int flags) {}

  @Override
  public Wire toWire(Pattern pattern) {
    return new Wire(pattern.pattern(), pattern.flags());
  }

  @Override
  public Pattern fromWire(Wire wire) {
    return Pattern.compile(wire.regex(), wire.flags());
  }
}
