package dev.tuplesmith.benchmarks.shapes;

import dev.tuplesmith.annotations.StreamSchema;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.jspecify.annotations.NullUnmarked;

/** One of two subclasses, each a schema, in a field of their parent's type. */
@NullUnmarked // As users' classes are, so each field may be null.
final class Commands extends Payloads<Commands.Command> {
  public static class Command {
    String correlation;
    long timestamp;

    long sum() {
      return correlation.length() + timestamp;
    }
  }

  @StreamSchema
  public static class Install extends Command {
    private String device;
    private int inPort;
    private int outPort;
    private long cookie;

    @Override
    long sum() {
      return super.sum() + device.length() + inPort + outPort + cookie;
    }
  }

  @StreamSchema
  public static class Remove extends Command {
    private String device;
    private String reason;
    private boolean force;

    @Override
    long sum() {
      return super.sum() + device.length() + reason.length() + (force ? 1 : 0);
    }
  }

  @StreamSchema
  interface Message {
    long id();

    Command payload();
  }

  public static final class Row {
    public long id;
    public Command payload;

    Row(long id, Command payload) {
      this.id = id;
      this.payload = payload;
    }
  }

  Commands() {
    super(Command.class, List.of(Command.class, Install.class, Remove.class), Commands::random);
  }

  private static Command random(Random random) {
    Command command = random.nextBoolean() ? install(random) : remove(random);
    command.correlation = new UUID(random.nextLong(), random.nextLong()).toString();
    command.timestamp = 1_790_000_000_000L + random.nextInt(1_000_000_000);
    return command;
  }

  private static Command install(Random random) {
    Install install = new Install();
    install.device = Rows.letters(random, 'a', 6, 16);
    install.inPort = random.nextInt(64);
    install.outPort = random.nextInt(64);
    install.cookie = random.nextLong();
    return install;
  }

  private static Command remove(Random random) {
    Remove remove = new Remove();
    remove.device = Rows.letters(random, 'a', 6, 16);
    remove.reason = Rows.oneOf(random, "expired", "rerouted", "deleted by its owner");
    remove.force = random.nextBoolean();
    return remove;
  }

  @Override
  long sum(Command command) {
    return command.sum();
  }

  @Override
  public Typed<Message> typed() {
    return new Typed<>(
        Commands_MessageTuple.SCHEMA,
        Commands_MessageTuple.Serializer::new,
        i -> Commands_MessageTuple.of(i, payload(i)),
        value -> value.id() + sum(value.payload()));
  }

  @Override
  public Pojo<Row> pojo() {
    return pojo(Row.class, i -> new Row(i, payload(i)), row -> row.id + sum(row.payload));
  }
}
