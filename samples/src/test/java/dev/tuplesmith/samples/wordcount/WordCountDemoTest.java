package dev.tuplesmith.samples.wordcount;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.samples.common.BadInputException;
import dev.tuplesmith.samples.common.ResultFolder;
import dev.tuplesmith.samples.common.Samples;
import dev.tuplesmith.samples.common.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.apache.storm.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WordCountDemoTest {
  private static final List<String> STEMS = List.of("storm", "буря", "嵐", "तूफ़ान", "don't");
  private static final List<String> GAPS = List.of(" ", " ", ", ", " — ", "\t", ".\r\n", "\n\n");

  @TempDir Path folder;

  @Test
  @Timeout(180)
  void countsAsManyOfEachWordAsWereWrittenAndSoDoesTheHarness() throws Exception {
    Map<String, Long> written = new HashMap<>();
    StringBuilder text = new StringBuilder("\uFEFF");
    Random random = new Random(1);
    for (int i = 0; i < 30_000; i++) {
      String word = STEMS.get(random.nextInt(STEMS.size())) + random.nextInt(1 + i % 300);
      written.merge(word, 1L, Long::sum);
      text.append(GAPS.get(random.nextInt(GAPS.size())));
      text.append(random.nextBoolean() ? word : word.toUpperCase(Locale.ROOT));
    }
    Path input = Files.writeString(folder.resolve("text.txt"), text);

    String printed = Samples.run(WordCountDemo::run, "--input=" + input, "--output=" + folder);

    assertThat(Files.readAllLines(folder.resolve(RankBolt.COUNTS_FILE)))
        .hasSize(written.size())
        .allMatch(line -> line.endsWith("\t" + written.get(line.split("\t", -1)[0])));
    Map.Entry<String, Long> top = Collections.max(written.entrySet(), Map.Entry.comparingByValue());
    assertThat(printed)
        .startsWith("Words: 30000 (" + written.size() + " different)")
        .contains(top.getValue() + "  " + top.getKey())
        .containsPattern("crossed workers: ([1-9]\\d{3,}), as typed frames: \\1\\R");

    ResultFolder again = new ResultFolder(folder.resolve("harness").toString());
    Samples.runInHarness(
        WordCountDemo.topology(TextFile.of(input.toString()), again).build(Map.of()),
        new Config(),
        again);
    Samples.assertSame(again, new ResultFolder(folder.toString()), RankBolt.COUNTS_FILE);
  }

  @Test
  void refusesAFolderThatItCannotWrite() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "text");

    assertThatThrownBy(() -> Samples.run(WordCountDemo::run, "--input=" + file, "--output=" + file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("Cannot write results in the folder " + file);
  }
}
