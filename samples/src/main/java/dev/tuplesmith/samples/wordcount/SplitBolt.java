package dev.tuplesmith.samples.wordcount;

import dev.tuplesmith.samples.common.LineTuple;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;

/** Splits lines into words. It is a plain Storm bolt, which only uses the generated classes. */
final class SplitBolt extends BaseBasicBolt {
  private static final long serialVersionUID = 1;

  /** Letters and digits of any script, with their marks, and apostrophes or joiners inside. */
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}](?:['\\u200C\\u200D]?[\\p{L}\\p{N}\\p{M}])*+");

  @Override
  public void declareOutputFields(OutputFieldsDeclarer declarer) {
    WordTuple.SCHEMA.stream().declare(declarer);
    LineTuple.SCHEMA.reads(declarer);
  }

  @Override
  public void execute(Tuple tuple, BasicOutputCollector collector) {
    String text = Normalizer.normalize(LineTuple.from(tuple).text(), Normalizer.Form.NFC);
    Matcher words = WORD.matcher(text.replace('’', '\''));
    while (words.find()) {
      collector.emit(WordTuple.builder().word(words.group().toLowerCase(Locale.ROOT)).toValues());
    }
  }
}
