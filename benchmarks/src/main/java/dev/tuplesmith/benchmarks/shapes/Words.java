package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** A string and a long. */
final class Words implements Workload.WithProtobuf {
  @StreamSchema
  interface WordCount {
    String word();

    long count();
  }

  public static final class Row {
    public String word = "";
    public long count;

    static Row of(String word, long count) {
      Row row = new Row();
      row.word = word;
      row.count = count;
      return row;
    }
  }

  private final Row[] rows;

  private Words(Function<Random, String> text) {
    rows = Rows.of(r -> Row.of(text.apply(r), r.nextLong(1L << r.nextInt(4, 20))), Row[]::new);
  }

  static Words english() {
    return new Words(random -> Rows.letters(random, 'a', 26, random.nextInt(2, 12)));
  }

  /** Eight words in Cyrillic or in Chinese, or in English with an emoji. */
  static Words nonLatinPhrases() {
    return new Words(
        random -> {
          int script = random.nextInt(3);
          StringJoiner phrase = new StringJoiner(" ", "", script == 2 ? " 🙂" : ".");
          for (int i = 0; i < 8; i++) {
            phrase.add(
                script == 1
                    ? Rows.letters(random, '一', 3000, random.nextInt(2, 6))
                    : Rows.letters(random, script == 0 ? 'а' : 'a', 26, random.nextInt(2, 10)));
          }
          return phrase.toString();
        });
  }

  @Override
  public Plain plain() {
    return new Plain(
        new Fields("word", "count"),
        List.of(),
        i -> new Values(rows[i].word, rows[i].count),
        values -> ((String) values.get(0)).length() + (Long) values.get(1),
        tuple -> tuple.getStringByField("word").length() + tuple.getLongByField("count"));
  }

  @Override
  public Typed<WordCount> typed() {
    return new Typed<>(
        Words_WordCountTuple.SCHEMA,
        Words_WordCountTuple.Serializer::new,
        i -> Words_WordCountTuple.builder().word(rows[i].word).count(rows[i].count).build(),
        value -> value.word().length() + value.count());
  }

  @Override
  public Pojo<Row> pojo() {
    return new Pojo<>(
        Row.class,
        List.of(),
        i -> Row.of(rows[i].word, rows[i].count),
        row -> row.word.length() + row.count);
  }

  @Override
  public Protobuf<Protos.WordCount> protobuf() {
    return new Protobuf<>(
        Protos.WordCount.parser(),
        i -> Protos.WordCount.newBuilder().setWord(rows[i].word).setCount(rows[i].count).build(),
        message -> message.getWord().length() + message.getCount());
  }
}
