package dev.tuplesmith.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import dev.tuplesmith.annotations.StreamSchema;
import dev.tuplesmith.context.MessageId;
import dev.tuplesmith.fixtures.Everything;
import dev.tuplesmith.fixtures.EverythingTuple;
import dev.tuplesmith.fixtures.Everythings;
import dev.tuplesmith.fixtures.StormWire;
import dev.tuplesmith.fixtures.ThriftTree;
import dev.tuplesmith.internal.batch.Workers;
import dev.tuplesmith.internal.frame.FrameReader;
import dev.tuplesmith.internal.frame.Migration;
import dev.tuplesmith.internal.type.Descriptor;
import dev.tuplesmith.wire.WireFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Each of the runtime's parsers, for Jazzer and for the seeded tests. Any input must give a sound
 * value or a {@link WireFormatException}.
 */
public enum FuzzTargets {
  /** The fields of a frame: by a later version, from a stream, in place and by a migration. */
  FRAMES {
    @Override
    byte[] seed() {
      return Arrays.copyOfRange(Fixed.FRAME, Fixed.HEADER, Fixed.FRAME.length);
    }

    @Override
    void parse(byte[] fields) {
      byte[] frame = withFields(Fixed.FRAME, fields);
      refuses(() -> Fixed.FRAMES.read(Fixed.LATER, frame));
      List<Object> values = new ArrayList<>();
      refuses(() -> values.add(Fixed.FRAMES.read(streamOf(frame))));
      try {
        values.add(Fixed.FRAMES.read(frame));
      } catch (WireFormatException refused) {
        assertThat(values).as("what another path read").isEmpty();
        throw refused;
      }
      refuses(() -> values.add(Fixed.MIGRATION.read(Fixed.FRAMES.open(frame))));
      assertThat(values).hasSize(3).containsOnly(values.get(0));
    }
  },

  /** The fields of a frame of format 2: skipped, read in place and read by a migration. */
  CLASSES {
    @Override
    byte[] seed() {
      return Arrays.copyOfRange(Classes.FRAME, Fixed.HEADER, Classes.FRAME.length);
    }

    @Override
    void parse(byte[] fields) {
      byte[] frame = withFields(Classes.FRAME, fields);
      refuses(() -> Fixed.FRAMES.read(Classes.LAST, frame));
      EveryClass read = (EveryClass) Fixed.FRAMES.read(frame);
      EveryClass migrated = (EveryClass) Classes.MIGRATION.read(Fixed.FRAMES.open(frame));
      assertThat(migrated.last).isEqualTo(read.last);
      assertThat(Fixed.FRAMES.read(Classes.LAST, frame).last()).isEqualTo(read.last);
    }
  },

  /** The fields of a tagged frame of format 3: skipped, from a stream and in place. */
  TAGGED_FRAMES {
    @Override
    byte[] seed() {
      return Arrays.copyOfRange(Tagged.FRAME, Fixed.HEADER, Tagged.FRAME.length);
    }

    @Override
    void parse(byte[] fields) {
      byte[] frame = withFields(Tagged.FRAME, fields);
      refuses(() -> Tagged.FRAMES.read(Tagged.LAST, frame));
      Handed read = (Handed) Tagged.FRAMES.read(frame);
      Handed streamed = (Handed) Tagged.FRAMES.read(streamOf(frame));
      assertThat(streamed.last()).isEqualTo(read.last());
    }
  },

  /** The fields of a sparse frame with marks and flavors: by each reader, and for untyped code. */
  MARKS {
    @Override
    byte[] seed() {
      return Arrays.copyOfRange(Marked.FRAME, Fixed.HEADER, Marked.FRAME.length);
    }

    @Override
    void parse(byte[] fields) {
      byte[] frame = withFields(Marked.FRAME, fields);
      refuses(() -> Fixed.FRAMES.read(Marked.LAST, frame));
      refuses(() -> Fixed.FRAMES.read(Marked.MIGRATION, frame));
      Sparse read = (Sparse) Fixed.FRAMES.read(frame);
      assertThat(((Sparse) Fixed.FRAMES.read(streamOf(frame))).last()).isEqualTo(read.last());
      assertThat(Fixed.FRAMES.read(Marked.LAST, frame).last()).isEqualTo(read.last());
      assertThat(SparseTuple.values(read).toArray()).hasSameSizeAs(SparseTuple.FIELDS);
    }
  },

  /** A batch of typed values, as it comes from another worker. */
  BATCHES {
    @Override
    byte[] seed() {
      return Batches.WORKERS.batchOf(FuzzTargets_LastTuple.values(new Last("end")));
    }

    @Override
    void parse(byte[] bytes) {
      assertThat(Batches.WORKERS.receiveBatch(bytes)).isNotEmpty();
    }
  },

  /** A batch of acks and fails. */
  ACKS {
    @Override
    byte[] seed() {
      return Batches.WORKERS.news();
    }

    @Override
    void parse(byte[] bytes) {
      Batches.WORKERS.receiveNews(bytes);
    }
  },

  /** A descriptor of format 2, and a frame read by it. */
  CLASS_DESCRIPTORS {
    @Override
    byte[] seed() {
      return Classes.DESCRIPTOR.toString().getBytes(UTF_8);
    }

    @Override
    void parse(byte[] text) {
      Descriptor descriptor = Descriptor.parse(new String(text, UTF_8));
      FrameReader<?> reader = new FrameReader<>(descriptor, EveryClassTuple.SCHEMA.codec());
      refuses(() -> Fixed.FRAMES.read(reader, Classes.FRAME));
    }
  },

  /** A descriptor, and a frame read by it. */
  DESCRIPTORS {
    @Override
    byte[] seed() {
      return Fixed.DESCRIPTOR.toString().getBytes(UTF_8);
    }

    @Override
    void parse(byte[] text) {
      Descriptor descriptor = Descriptor.parse(new String(text, UTF_8));
      assertThat(Descriptor.parse(descriptor.toString())).isEqualTo(descriptor);
      FrameReader<?> reader = new FrameReader<>(descriptor, EverythingTuple.SCHEMA.codec());
      refuses(() -> Fixed.FRAMES.read(reader, Fixed.FRAME));
    }
  },

  /** A message id. */
  MESSAGE_IDS {
    @Override
    byte[] seed() {
      return FuzzTargets.bytesOf(MessageId.makeId(Map.of(1L, -2L)));
    }

    @Override
    void parse(byte[] bytes) {
      MessageId id = MessageId.deserialize(new Input(bytes));
      assertThat(MessageId.deserialize(new Input(FuzzTargets.bytesOf(id)))).isEqualTo(id);
    }
  };

  /** A later version of {@link Everything} that widens a few fields and drops the rest. */
  @StreamSchema
  record Later(
      List<@Nullable BigDecimal> list,
      Map<String, List<Double>> map,
      ThriftTree struct,
      String last) {}

  /** Kryo trusts the length of a string, and Kryo is not what is fuzzed. */
  private static Frames waryFrames() {
    Frames frames = new Frames();
    frames.kryo.register(
        String.class,
        new DefaultSerializers.StringSerializer() {
          @Override
          public String read(Kryo kryo, Input input, Class<? extends String> type) {
            int start = input.position();
            if (input.readVarIntFlag() && input.readVarIntFlag(true) > input.limit()) {
              throw new KryoException("The string is longer than its input");
            }
            input.setPosition(start);
            return super.read(kryo, input, type);
          }
        });
    return frames;
  }

  private static final class Fixed {
    static final int HEADER = 5;
    static final Frames FRAMES = waryFrames();
    static final byte[] FRAME = FRAMES.write(EverythingTuple.values(Everythings.golden()));
    static final Descriptor DESCRIPTOR = Frames.descriptorOf(EverythingTuple.SCHEMA);
    static final FrameReader<?> LATER =
        new FrameReader<>(DESCRIPTOR, FuzzTargets_LaterTuple.SCHEMA.codec());

    static final Migration.Step MIGRATION =
        Migration.plan(DESCRIPTOR.root(), EverythingTuple.SCHEMA.codec(), "Fuzzed").root();
  }

  /** A later version of {@link EveryClass} that keeps only its last field. */
  @StreamSchema
  record Last(@Nullable String last) {}

  private static final class Classes {
    static final byte[] FRAME = Fixed.FRAMES.write(EveryClassTuple.values(EveryClass.golden()));
    static final Descriptor DESCRIPTOR = Frames.descriptorOf(EveryClassTuple.SCHEMA);
    static final FrameReader<Last> LAST =
        new FrameReader<>(DESCRIPTOR, FuzzTargets_LastTuple.SCHEMA.codec());
    static final Migration.Step MIGRATION =
        Migration.plan(DESCRIPTOR.root(), EveryClassTuple.SCHEMA.codec(), "Fuzzed").root();
  }

  private static final class Tagged {
    static final Frames FRAMES = waryFrames();

    static {
      FRAMES.kryo.register(Handed.Page.class, new Lengths());
    }

    static final byte[] FRAME = FRAMES.write(HandedTuple.values(Handed.golden()));
    static final FrameReader<Last> LAST =
        new FrameReader<>(
            Frames.descriptorOf(HandedTuple.SCHEMA), FuzzTargets_LastTuple.SCHEMA.codec(), true);
  }

  /** Has no string, whose length Kryo would trust. */
  private static final class Lengths extends Serializer<Handed.Page> {
    @Override
    public void write(Kryo kryo, Output output, Handed.Page page) {
      output.writeByte(page.title().length());
    }

    @Override
    public Handed.Page read(Kryo kryo, Input input, Class<? extends Handed.Page> type) {
      return new Handed.Page("a".repeat(input.readByte()), "");
    }
  }

  /** A later version of {@link Sparse} that keeps its containers. */
  @StreamSchema
  record Containers(
      Optional<List<BigDecimal>> list,
      Optional<Set<String>> sorted,
      Optional<Set<Long>> constant,
      Optional<Map<String, Object>> json,
      Optional<Map<String, Long>> reversed,
      Optional<Map<Long, List<String>>> cache) {}

  private static final class Marked {
    static final byte[] FRAME = workersFrame();
    static final Descriptor DESCRIPTOR = Frames.descriptorOf(SparseTuple.SCHEMA);
    static final FrameReader<Last> LAST =
        new FrameReader<>(DESCRIPTOR, FuzzTargets_LastTuple.SCHEMA.codec());
    static final FrameReader<Containers> MIGRATION =
        new FrameReader<>(DESCRIPTOR, FuzzTargets_ContainersTuple.SCHEMA.codec());

    /** Only a worker writes every mark. */
    private static byte[] workersFrame() {
      return new StormWire().write(SparseTuple.values(Sparse.marked()));
    }
  }

  private static final class Batches {
    static final Workers WORKERS = new Workers();
  }

  private static FuzzTargets chosen;

  /** A sound input. */
  abstract byte[] seed();

  abstract void parse(byte[] input);

  boolean refuses(byte[] input) {
    return refuses(() -> parse(input));
  }

  static boolean refuses(Runnable read) {
    try {
      read.run();
      return false;
    } catch (WireFormatException refused) {
      return true;
    }
  }

  /** A frame with the header of another, and these fields. */
  private static byte[] withFields(byte[] other, byte[] fields) {
    byte[] frame = Arrays.copyOf(other, Fixed.HEADER + fields.length);
    System.arraycopy(fields, 0, frame, Fixed.HEADER, fields.length);
    return frame;
  }

  private static Input streamOf(byte[] frame) {
    return new Input(new ByteArrayInputStream(frame), 16);
  }

  private static byte[] bytesOf(org.apache.storm.tuple.MessageId id) {
    Output output = new Output(64, -1);
    try {
      id.serialize(output);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
    return output.toBytes();
  }

  /** Jazzer calls this with the target's name, in the corpus folder. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    chosen = valueOf(args[0]);
    Files.write(Path.of("seed"), chosen.seed());
    // Jazzer rewrites each class as it loads, which would count as the first input's time.
    chosen.parse(chosen.seed());
    chosen.refuses(new byte[0]);
  }

  /** Jazzer calls this with each input. */
  public static void fuzzerTestOneInput(byte[] input) {
    chosen.refuses(input);
  }
}
