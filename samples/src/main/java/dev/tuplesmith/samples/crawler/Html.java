package dev.tuplesmith.samples.crawler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The little that the crawler reads of a page in UTF-8. */
record Html(String url, String text) {
  private static final Pattern TITLE = Pattern.compile("(?i)<title>([^<]*+)");
  private static final Pattern LINK = Pattern.compile("(?i)\\bhref\\s*+=\\s*+[\"']([^\"'#?]++)");

  Html(String url, byte[] content) {
    this(url, new String(content, UTF_8));
  }

  String title() {
    Matcher title = TITLE.matcher(text);
    return title.find() ? title.group(1).strip().replaceAll("\\s+", " ") : "";
  }

  List<String> links() {
    return LINK.matcher(text).results().flatMap(link -> resolve(link.group(1))).toList();
  }

  private Stream<String> resolve(String link) {
    try {
      return Stream.of(new URI(url).resolve(new URI(link.replace(" ", "%20"))).toASCIIString());
    } catch (URISyntaxException notALink) {
      return Stream.empty();
    }
  }
}
