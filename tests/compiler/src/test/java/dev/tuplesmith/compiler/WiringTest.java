package dev.tuplesmith.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What each compiler takes and refuses in a typed topology. */
class WiringTest {
  private static final String APP =
      """
      package p;
      import dev.tuplesmith.annotations.*;
      import dev.tuplesmith.stateful.*;
      import dev.tuplesmith.topology.*;
      import java.util.function.Consumer;
      class App {
        static final class Split extends Transform<Line, Word> {
          Split() { super(LineTuple.SCHEMA, WordTuple.SCHEMA); }
          @Override protected void process(Line in, Outlet<Word> out) throws java.io.IOException {
            out.emit(WordTuple.of(in.text()));
          }
        }
        static final class Print extends Sink<Word> {
          Print() { super(WordTuple.SCHEMA); }
          @Override protected void process(Word in) {}
        }
        abstract static class Recent extends TypedWindowedBolt<Word> {
          Recent() { super(WordTuple.SCHEMA); }
        }
        abstract static class Totals extends TypedStatefulBolt implements Flow.StatefulOf<Word> {}
        void read(Word word) throws java.io.IOException {}
        void wire(Flow<Line> lines, Flow<Word> words, Flow<Noun> nouns, Recent recent, Outlet<Word> out,
            WindowDefinition<Word> window, BoltDefinition bolt, Consumer<Object> old, Totals totals) {
      %s
        }
      }
      """;
  private static final long FIRST_LINE = APP.substring(0, APP.indexOf("%s")).lines().count() + 1;

  private static Build compile(Toolchain toolchain, String statements) throws IOException {
    Path schemas =
        new Project(toolchain)
            .type("p.Line", "@StreamSchema interface Line { String text(); }")
            .type("p.Word", "@StreamSchema interface Word { String word(); }")
            .type("p.Noun", "@StreamSchema interface Noun extends Word {}")
            .compile()
            .clean()
            .classes();
    return new Project(toolchain)
        .dependingOn(schemas)
        .file("p/App.java", APP.formatted(statements))
        .compile();
  }

  @ParameterizedTest
  @EnumSource
  void aFlowFitsABoltThatReadsItsTypeOrAParentAndHandlersMayThrow(Toolchain toolchain)
      throws IOException {
    String statements =
        """
        lines.shuffled().to("split", new Split(), 1).byKey(WordTuple.Keys.WORD).to("print", new Print(), 1);
        nouns.byKey(WordTuple.Keys.WORD).to("nouns", new Print(), 1);
        words.global().and(nouns.global()).to("recent", recent, 1);
        nouns.global().to("totals", totals, 1);
        window.onWindow(Word::word, (word, some) -> word.length());
        window.eventTime(WordTuple.Keys.WORD);
        bolt.on(WordTuple.SCHEMA, this::read);
        bolt.on(WordTuple.SCHEMA, (word, tuple) -> read(word));
        bolt.onManual(NounTuple.SCHEMA, (noun, tuple) -> read(noun));
        bolt.onTick(() -> Thread.sleep(1));
        bolt.on(WordTuple.SCHEMA, old::accept);
        bolt.on(WordTuple.SCHEMA, out::emit);
        bolt.on(WordTuple.SCHEMA, System.out::println);
        bolt.on(WordTuple.SCHEMA, (Word word) -> out.emit(word));
        bolt.on(WordTuple.SCHEMA, (Object any, org.apache.storm.tuple.Tuple tuple) -> {});
        """;

    assertThat(compile(toolchain, statements).errors()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void eachWrongConnectionIsAnErrorOnItsLine(Toolchain toolchain) throws IOException {
    String statements =
        """
        words.shuffled().to("split", new Split(), 1);
        lines.shuffled().to("print", new Print(), 1);
        lines.shuffled().to("recent", recent, 1);
        lines.shuffled().to("totals", totals, 1);
        words.shuffled().and(lines.shuffled());
        words.byKey(LineTuple.Keys.TEXT);
        words.byKey(WordTuple.Keys.WORD, LineTuple.Keys.TEXT);
        window.eventTime(LineTuple.Keys.TEXT);
        out.emit(LineTuple.of("a"));
        """;

    assertThat(compile(toolchain, statements).errors().stream().map(Message::line).distinct())
        .containsExactlyElementsOf(
            LongStream.range(0, statements.lines().count()).mapToObj(i -> FIRST_LINE + i).toList());
  }
}
