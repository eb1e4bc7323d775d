package dev.tuplesmith.cli;

import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.wire.WireFormatException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** Runs one command, and turns each way in which it can fail into a line and an exit code. */
@Command(
    name = "tuplesmith-cli",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Release.class,
    description = "Ports topologies, and looks into jars, stored tuples and surveys.",
    footerHeading = "%nExample:%n",
    footer = "  java -jar tuplesmith-cli.jar schemas app.jar",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:success",
      "1:diff found a break",
      "2:the command line is wrong",
      "3:a file cannot be read or written",
      "4:a fault in this program"
    })
public final class Main {
  static final int SUCCESS = 0;
  static final int BREAK = 1;
  static final int USAGE = 2;
  static final int BAD_INPUT = 3;
  static final int OWN_FAULT = 4;

  private Main() {}

  public static void main(String[] args) {
    // Nothing here needs it, and later JDKs print a warning when Kryo reaches for it.
    System.setProperty("kryo.unsafe", "false");
    // System.out would hide a failure to write.
    System.exit(
        run(new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err), args));
  }

  static int run(Terminal terminal, String... args) {
    StringWriter help = new StringWriter();
    CommandLine commands =
        new CommandLine(new Main())
            .addSubcommand(new SchemasCommand(terminal))
            .addSubcommand(new DiffCommand(terminal))
            .addSubcommand(new DecodeCommand(terminal))
            .addSubcommand(new RecordCommand(terminal))
            .addSubcommand(new SurveyCommand(terminal))
            .addSubcommand(new DraftCommand(terminal))
            .addSubcommand(new PortCommand(terminal))
            .addSubcommand(new CommandLine.HelpCommand())
            .setOut(new PrintWriter(help))
            .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler((wrong, given) -> misuse(terminal, wrong))
            .setExecutionExceptionHandler((failure, command, parsed) -> fail(terminal, failure));
    int status;
    try {
      status = commands.execute(args);
    } catch (OutOfMemoryError | StackOverflowError | LinkageError e) {
      status = fail(terminal, e);
    }
    help.toString().lines().forEach(terminal::line);
    return terminal.flush() ? status : fail(terminal, new BadInput("Cannot write the output"));
  }

  private static int misuse(Terminal terminal, ParameterException wrong) {
    List<String> near =
        wrong instanceof CommandLine.UnmatchedArgumentException unknown
            ? unknown.getSuggestions()
            : List.of();
    terminal.error(
        "%s.%s See '%s --help'."
            .formatted(
                wrong.getMessage(),
                near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?",
                wrong.getCommandLine().getCommandSpec().qualifiedName()));
    return USAGE;
  }

  private static int fail(Terminal terminal, Throwable failure) {
    if (failure instanceof BadInput || failure instanceof WireFormatException) {
      terminal.error(String.valueOf(failure.getMessage()));
    } else if (failure instanceof OutOfMemoryError) {
      terminal.error("The input is too large for this JVM's memory. Give it more with -Xmx.");
    } else if (failure instanceof StackOverflowError) {
      terminal.error("The input is nested too deep for this JVM's stack. Give it more with -Xss.");
    } else {
      terminal.error("This is a fault in tuplesmith-cli: " + failure);
      return OWN_FAULT;
    }
    return BAD_INPUT;
  }

  static final class Release implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"tuplesmith-cli " + Objects.toString(version, "(not from its jar)")};
    }
  }
}
