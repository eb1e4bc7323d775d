package dev.tuplesmith.processor.generate;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out Java names that differ from each other, from keywords and from reserved ones. */
final class Scope {
  private final Set<String> reserved;
  private final Set<String> taken = new HashSet<>();
  private final boolean ignoresCase;

  private Scope(Collection<String> reserved, boolean ignoresCase) {
    this.reserved = new HashSet<>(reserved);
    this.ignoresCase = ignoresCase;
  }

  static Scope ofMembers(Collection<String> reserved) {
    return new Scope(reserved, false);
  }

  /** Each class is a file, and some file systems ignore case. */
  static Scope ofClasses(Collection<String> reserved) {
    return new Scope(reserved, true);
  }

  /** A reserved word gets {@code _}; a name already handed out gets {@code _2}, {@code _3}... */
  String claim(String wanted) {
    String name = isReserved(wanted) ? wanted + "_" : wanted;
    for (int n = 2; isReserved(name) || !taken.add(fold(name)); n++) {
      name = wanted + "_" + n;
    }
    return name;
  }

  private boolean isReserved(String name) {
    return reserved.contains(name) || SourceVersion.isKeyword(name);
  }

  private String fold(String name) {
    return ignoresCase ? name.toLowerCase(Locale.ROOT) : name;
  }
}
