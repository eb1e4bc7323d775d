package builders;

class Uses {
  void right(Word word) {
    WordCountTuple.builder().word("a").count(1).build();
    WordCountTuple.builder().word("a").count(1).language("en").toValues();
    WordCountTuple.builder(word).count(1).build();
  }

  void wrong(Word word) {
    WordCountTuple.builder().build(); // build()
    WordCountTuple.builder().word("a").build(); // build()
    WordCountTuple.builder().word("a").toValues(); // toValues()
    WordCountTuple.builder().count(1).build(); // count(int)
    WordCountTuple.builder(word).build(); // build()
    WordCountTuple.builder().word(1).count(1).build(); // String
    WordCountTuple.builder().word("a").count("1").build(); // long
    WordCountTuple.builder().word("a").count(1).language(7).build(); // language
    WordCountTuple.of("a", 1); // of
    WordCountTuple.values(word); // WordCount
    new WordCountTuple.Builder(); // Builder()
  }
}
