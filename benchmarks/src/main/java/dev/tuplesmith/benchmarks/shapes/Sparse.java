package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.benchmarks.shapes.Workload.Typed;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;
import org.jspecify.annotations.Nullable;

/**
 * Hundreds of optional strings and longs, a third of them present. The schema and the code that
 * uses it are too long to check in, so they are written and compiled when a run starts.
 */
class Sparse implements Workload {
  /** A user's methods are not to be what the JIT gives up on. */
  private static final int FIELDS_IN_A_METHOD = 20;

  private static final String SOURCE =
      """
      package sparse;
      import dev.tuplesmith.benchmarks.shapes.Workload.Typed;
      import java.util.Optional;
      import java.util.stream.Stream;
      @dev.tuplesmith.annotations.StreamSchema(name = "sparse%d")
      public interface Row {
        %s
        static Typed<Row> typed(Object[][] rows) {
          return new Typed<>(RowTuple.SCHEMA, RowTuple.Serializer::new, i -> build(rows[i]), Row::use);
        }
        static Typed<Row> relayed(Object[][] rows) {
          Row[] inputs = Stream.of(rows).map(Row::build).toArray(Row[]::new);
          return new Typed<>(
              RowTuple.SCHEMA,
              RowTuple.Serializer::new,
              i -> RowTuple.builder(inputs[i]).f%d((long) i).build(),
              row -> 0 %s);
        }

        private static Row build(Object[] row) {
          RowTuple.Builder builder = RowTuple.builder();
          %s
          return builder.build();
        }
        private static long use(Row row) {
          return 0 %s;
        }
        %s
      }
      """;

  /** The field that a relay changes, and those that it reads. */
  private static final int CHANGED = 151;

  private static final int[] READ = {2, 33, 60, 91, 120, CHANGED, 180, 211, 240, 299};

  /**
   * One link in a chain of bolts that each read a few fields and pass the row on. So a trip changes
   * a row that has arrived, sends it, and reads it as the next bolt does.
   */
  static final class Relay extends Sparse {
    Relay() {
      super(300);
    }

    @Override
    public Plain plain() {
      Fields fields = super.plain().fields();
      List<String> read = IntStream.of(READ).mapToObj(fields::get).toList();
      String changed = fields.get(CHANGED);
      List<Values> inputs = Stream.of(rows).map(Values::new).toList();
      ToLongFunction<List<Object>> use =
          values -> {
            long sum = 0;
            for (int i = 0; i < READ.length; i++) {
              sum += weigh(READ[i], values.get(fields.fieldIndex(read.get(i))));
            }
            return sum;
          };
      return new Plain(
          fields,
          List.of(),
          i -> {
            List<Object> copy = new ArrayList<>(inputs.get(i));
            copy.set(fields.fieldIndex(changed), (long) i);
            return copy;
          },
          use,
          tuple -> use.applyAsLong(tuple.getValues()));
    }

    @Override
    public Typed<?> typed() {
      return compiled("relayed");
    }
  }

  final @Nullable Object[][] rows;
  private final int width;

  Sparse(int width) {
    this.width = width;
    rows =
        Rows.of(
            random -> IntStream.range(0, width).mapToObj(i -> field(i, random)).toArray(),
            Object[][]::new);
  }

  private static boolean isText(int index) {
    return index % 2 == 0;
  }

  private static @Nullable Object field(int index, Random random) {
    if (random.nextInt(3) > 0) {
      return null;
    }
    return isText(index)
        ? Rows.letters(random, 'a', 26, random.nextInt(2, 12))
        : (Object) random.nextLong(1L << random.nextInt(4, 40));
  }

  private static long weigh(int index, @Nullable Object field) {
    return field == null ? 0 : isText(index) ? ((String) field).length() : (Long) field;
  }

  @Override
  public Plain plain() {
    List<String> names = IntStream.range(0, width).mapToObj(i -> "f" + i).toList();
    return new Plain(
        new Fields(names),
        List.of(),
        i -> new Values(rows[i]),
        values -> {
          long sum = 0;
          for (int i = 0; i < width; i++) {
            sum += weigh(i, values.get(i));
          }
          return sum;
        },
        tuple ->
            IntStream.range(0, width)
                .mapToLong(i -> weigh(i, tuple.getValueByField(names.get(i))))
                .sum());
  }

  @Override
  public Typed<?> typed() {
    return compiled("typed");
  }

  /** Compiles the schema, and calls this static method of it. */
  final Typed<?> compiled(String method) {
    try {
      Path folder =
          Files.createTempDirectory(
              Files.createDirectories(Path.of("target", "scratch")), "sparse");
      Path source = Files.writeString(folder.resolve("Row.java"), source());
      String[] arguments = {
        "-cp",
        System.getProperty("java.class.path"),
        "-processor",
        "dev.tuplesmith.processor.SchemaProcessor",
        "-d",
        folder.toString(),
        source.toString()
      };
      if (ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments)
          != 0) {
        throw new IllegalStateException(source + " did not compile");
      }
      ClassLoader loader =
          new URLClassLoader(new URL[] {folder.toUri().toURL()}, Sparse.class.getClassLoader());
      // A worker finds descriptors through this loader.
      Thread.currentThread().setContextClassLoader(loader);
      return (Typed<?>)
          loader
              .loadClass("sparse.Row")
              .getMethod(method, Object[][].class)
              .invoke(null, (Object) rows);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private String source() {
    int methods = width / FIELDS_IN_A_METHOD;
    return SOURCE.formatted(
        width,
        each(0, width, i -> "Optional<%s> f%d();".formatted(isText(i) ? "String" : "Long", i)),
        CHANGED,
        each(0, READ.length, i -> use(READ[i])),
        each(0, methods, "fill%d(builder, row);"::formatted),
        each(0, methods, "+ use%d(row)"::formatted),
        each(0, methods, Sparse::methods));
  }

  private static String methods(int number) {
    int from = number * FIELDS_IN_A_METHOD;
    int to = from + FIELDS_IN_A_METHOD;
    return """
        private static void fill%1$d(RowTuple.Builder builder, Object[] row) { %2$s }
        private static long use%1$d(Row row) { return 0 %3$s; }
        """
        .formatted(
            number,
            each(
                from,
                to,
                i ->
                    "builder.f%1$d((%2$s) row[%1$d]);".formatted(i, isText(i) ? "String" : "Long")),
            each(from, to, Sparse::use));
  }

  private static String use(int field) {
    return "+ row.f%d().orElse(%s".formatted(field, isText(field) ? "\"\").length()" : "0L)");
  }

  private static String each(int from, int to, IntFunction<String> line) {
    return IntStream.range(from, to).mapToObj(line).collect(Collectors.joining("\n"));
  }
}
