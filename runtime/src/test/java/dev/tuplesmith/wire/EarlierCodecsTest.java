package dev.tuplesmith.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.internal.codec.Codec;
import dev.tuplesmith.internal.codec.Field;
import dev.tuplesmith.internal.codec.StructCodec;
import dev.tuplesmith.internal.codec.WireReader;
import dev.tuplesmith.internal.codec.WireWriter;
import dev.tuplesmith.internal.codec.builtin.Codecs;
import dev.tuplesmith.internal.codec.builtin.OwnCopies;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Codecs as 0.1.0 generated them, which list no components and do not watch a constructor. */
class EarlierCodecsTest {
  record Trail(List<String> firstSteps, List<String> lastSteps) {
    Trail {
      lastSteps = new ArrayList<>(lastSteps);
    }
  }

  private static final class TrailCodec extends StructCodec<Trail> {
    private static final Codec<List<String>> STEPS = Codecs.list(Frames.STRING);
    private final List<String> compiledNames;

    TrailCodec(String... compiledNames) {
      super(Trail.class, Trail.class);
      this.compiledNames = List.of(compiledNames);
    }

    @Override
    protected List<Field> listFields() {
      return compiledNames.stream().map(name -> Field.required(name, STEPS)).toList();
    }

    @Override
    public void write(WireWriter out, Trail value) {
      STEPS.write(out, value.firstSteps());
      STEPS.write(out, value.lastSteps());
    }

    @Override
    public Trail read(WireReader in) {
      return new Trail(STEPS.read(in), STEPS.read(in));
    }

    @Override
    public Object get(Trail value, int index) {
      return index == 0 ? value.firstSteps() : value.lastSteps();
    }

    @Override
    protected Trail create(Object[] fields) {
      return new Trail(STEPS.accept(fields[0], 0), STEPS.accept(fields[1], 0));
    }
  }

  private final Trail trail = new Trail(List.of("a"), List.of("b"));

  @Test
  void refuseARecordThatWasReordered() {
    assertThatThrownBy(() -> new TrailCodec("lastSteps", "firstSteps").accept(trail, "trail"))
        .isInstanceOf(WireFormatException.class)
        .hasMessageContaining("Trail has changed");
  }

  @Test
  void giveEachReaderItsOwnCopyOfWhatAConstructorMade() {
    TrailCodec codec = new TrailCodec("first_steps", "last_steps");
    Trail received = new Frames().send(codec, trail);

    OwnCopies.of(codec, received).lastSteps().add("c");

    assertThat(received).isEqualTo(trail);
  }
}
