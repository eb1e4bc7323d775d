package library;

import java.util.Set;
import org.jspecify.annotations.Nullable;

public record Address(String street, @Nullable String flat, Set<@Nullable Kind> kinds) {
  public enum Kind {
    WORK,
    HOME {}
  }
}
