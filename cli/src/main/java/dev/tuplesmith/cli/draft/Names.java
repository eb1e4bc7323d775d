package dev.tuplesmith.cli.draft;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Makes Java names of any text, each of which is free in one scope. */
public final class Names {
  private static final int MAX_LENGTH = 48;
  private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])\\d*|[A-Z]?[a-z]+\\d*|\\d+");

  /** In lower case, since some file systems ignore case. */
  private final Set<String> taken = new HashSet<>();

  public Names(Collection<String> reserved) {
    reserved.forEach(this::reserve);
  }

  private boolean reserve(String name) {
    return taken.add(name.toLowerCase(Locale.ROOT));
  }

  /** In ASCII, which every file system and compiler takes. */
  public static List<String> wordsOf(String text) {
    String unaccented =
        Normalizer.normalize(text, Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replace("\u00df", "ss");
    return WORD.matcher(unaccented)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .toList();
  }

  public static String upperCamel(List<String> words) {
    return words.stream()
        .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
        .collect(Collectors.joining());
  }

  /** A name that is good Java already is kept, so that it needs no annotation. */
  public static String lowerCamel(String text) {
    if (text.matches("[a-z][A-Za-z0-9]*")) {
      return text;
    }
    List<String> words = wordsOf(text);
    return words.isEmpty() ? "" : words.get(0) + upperCamel(words.subList(1, words.size()));
  }

  /**
   * The wanted name if it is free, or else that with the noun, or else with a number too.
   *
   * @param suffixes what else is declared for each name, after the name
   */
  public String claim(String wanted, String noun, String... suffixes) {
    String stem = wanted.substring(0, Math.min(wanted.length(), MAX_LENGTH));
    boolean startsWell = !stem.isEmpty() && !Character.isDigit(stem.charAt(0));
    String plain = startsWell ? stem : noun + stem;
    String separator = noun.equals(noun.toUpperCase(Locale.ROOT)) ? "_" : "";
    String marked =
        startsWell
            ? stem + separator + noun.substring(0, 1).toUpperCase(Locale.ROOT) + noun.substring(1)
            : plain;
    String name =
        Stream.concat(
                Stream.of(plain, marked),
                Stream.iterate(2, n -> n + 1).map(n -> plain + separator + n))
            .filter(each -> SourceVersion.isName(each, SourceVersion.RELEASE_17) && isFree(each))
            .filter(each -> Stream.of(suffixes).allMatch(suffix -> isFree(each + suffix)))
            .findFirst()
            .orElseThrow();
    reserve(name);
    Stream.of(suffixes).forEach(suffix -> reserve(name + suffix));
    return name;
  }

  private boolean isFree(String name) {
    return !taken.contains(name.toLowerCase(Locale.ROOT));
  }
}
