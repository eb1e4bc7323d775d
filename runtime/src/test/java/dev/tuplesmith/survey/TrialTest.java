package dev.tuplesmith.survey;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.tuplesmith.Schema;
import dev.tuplesmith.annotations.Opaque;
import dev.tuplesmith.annotations.StreamSchema;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.storm.Config;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A trial in one worker finds what would go wrong between two. */
class TrialTest {
  private static final String MARKER = "hunter2";

  @TempDir Path folder;
  private final Config conf = new Config();

  static final class Card {}

  @StreamSchema
  record Any(Object value) {}

  @StreamSchema
  record Search(@Opaque Pattern value) {}

  /** Only Java serialization keeps its amount. */
  static final class Money implements Serializable {
    private static final long serialVersionUID = 1;
    transient long cents;

    private record Form(long cents) implements Serializable {
      private Object readResolve() {
        Money money = new Money();
        money.cents = cents;
        return money;
      }
    }

    private Object writeReplace() {
      return new Form(cents);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Money that && cents == that.cents;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(cents);
    }
  }

  @StreamSchema
  record Price(Money value) {}

  public static final class WritesOnly extends Serializer<Card> {
    @Override
    public void write(Kryo kryo, Output output, Card card) {}

    @Override
    public Card read(Kryo kryo, Input input, Class<? extends Card> type) {
      throw new IllegalStateException(MARKER);
    }
  }

  static final class ReadOnce extends AbstractCollection<String> {
    private final Iterator<String> only = List.of("a").iterator();

    @Override
    public Iterator<String> iterator() {
      return only;
    }

    @Override
    public int size() {
      return 1;
    }
  }

  private List<String> misfitsOf(Schema<?> schema, Object value) throws IOException {
    Path run = Files.createTempDirectory(folder, "run");
    Survey.enable(conf, run);
    Survey.expect(conf, "source", schema.stream());
    new Emitting(Emitting.source("value"), "source", conf).emit(value).close();
    Survey survey = Survey.read(run);
    assertThat(survey.toString())
        .contains("tried on 1 tuples, and " + survey.misfits().size() + " did not fit")
        .doesNotContain(MARKER);
    return survey.misfits();
  }

  @Test
  void aValueThatCannotBeWrittenIsAMisfitUntilItIsRegistered() throws IOException {
    assertThat(misfitsOf(TrialTest_AnyTuple.SCHEMA, List.of(new Card())))
        .singleElement()
        .asString()
        .contains("it cannot leave its worker", "Any.value", Card.class.getName());

    conf.registerSerialization(Card.class);
    assertThat(misfitsOf(TrialTest_AnyTuple.SCHEMA, List.of(new Card()))).isEmpty();
  }

  @Test
  void aValueThatCannotBeReadIsAMisfit() throws IOException {
    conf.registerSerialization(Card.class, WritesOnly.class);

    assertThat(misfitsOf(TrialTest_AnyTuple.SCHEMA, new Card()))
        .singleElement()
        .asString()
        .contains("another worker cannot read it");
  }

  @Test
  void aValueThatArrivesChangedIsAMisfit() throws IOException {
    Money price = new Money();
    price.cents = 995;
    conf.registerSerialization(Money.class);
    assertThat(misfitsOf(TrialTest_PriceTuple.SCHEMA, price))
        .singleElement()
        .asString()
        .endsWith("value: another worker would get a different value");

    conf.registerSerialization(Money.class, JavaSerializer.class);
    assertThat(misfitsOf(TrialTest_PriceTuple.SCHEMA, price)).isEmpty();
  }

  @Test
  void aClassWithNoEqualsNeedsOnlyToArrive() throws IOException {
    assertThat(misfitsOf(TrialTest_SearchTuple.SCHEMA, Pattern.compile(MARKER)))
        .singleElement()
        .asString()
        .endsWith("Class is not registered: java.util.regex.Pattern");

    conf.registerSerialization(Pattern.class, JavaSerializer.class);
    assertThat(misfitsOf(TrialTest_SearchTuple.SCHEMA, Pattern.compile(MARKER))).isEmpty();
  }

  @Test
  void aCollectionThatCanBeReadOnceIsLeftForTheBolt() throws IOException {
    for (Collection<String> once :
        List.of(
            new ReadOnce(),
            Collections.unmodifiableCollection(new ReadOnce()),
            Collections.synchronizedCollection(
                Collections.checkedCollection(new ReadOnce(), String.class)))) {
      assertThat(misfitsOf(TrialTest_AnyTuple.SCHEMA, List.of(once)))
          .singleElement()
          .asString()
          .contains("value: it was not tried");
      assertThat(once.iterator()).toIterable().containsExactly("a");
    }
  }
}
