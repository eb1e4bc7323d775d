package dev.tuplesmith.cli;

import dev.tuplesmith.cli.builds.Build;
import dev.tuplesmith.cli.decode.Decoder;
import dev.tuplesmith.cli.decode.Format;
import dev.tuplesmith.cli.decode.KnownVersions;
import dev.tuplesmith.cli.io.BadInput;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.wire.WireFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "decode",
    description = "Prints stored frames and tuples as JSON.",
    footer = {
      "  java -jar tuplesmith-cli.jar decode --schemas app.jar frame.hex",
      "  redis-cli --raw HVALS window-3-window \\",
      "    | java -jar tuplesmith-cli.jar decode --schemas app.jar --json"
    })
final class DecodeCommand implements Runnable {
  private static final int MAX_BYTES = 256 << 20;
  private static final Path STANDARD_INPUT = Path.of("-");

  private final Terminal terminal;

  @Option(
      names = {"-s", "--schemas"},
      required = true,
      paramLabel = "BUILD",
      description = "A jar, a class folder, a history folder or a descriptor. Repeat it for more.")
  private List<Path> builds = new ArrayList<>();

  @Parameters(
      paramLabel = "FILE",
      defaultValue = "-",
      description = "The stored bytes. With none, or with -, standard input.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "How they are saved: ${COMPLETION-CANDIDATES}. The default is auto.")
  private Format format = Format.AUTO;

  @Option(names = "--show-sensitive", description = "Print sensitive fields too.")
  private boolean showSensitive;

  @Option(names = "--json", description = "Print each on one line, in place of indented.")
  private boolean json;

  DecodeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    KnownVersions known =
        new KnownVersions(builds.stream().map(Build::read).toList(), showSensitive);
    Decoder decoder = new Decoder(known, json ? terminal::json : terminal::indentedJson);
    for (Path file : files) {
      Object name = file.equals(STANDARD_INPUT) ? "standard input" : file;
      try {
        decoder.decode(format.decode(read(file)));
      } catch (BadInput | WireFormatException e) {
        throw new BadInput(name + ": " + e.getMessage());
      } catch (IOException e) {
        throw new BadInput(name, e);
      }
    }
    if (known.hidForLackOfMarks()) {
      terminal.error(
          "A descriptor by itself does not say which fields are sensitive, so all are hidden. Name its jar or class folder, or pass --show-sensitive.");
    }
  }

  private byte[] read(Path file) throws IOException {
    boolean piped = file.equals(STANDARD_INPUT);
    requireFits(piped ? 0 : Files.size(file));
    try (InputStream in = piped ? terminal.in() : Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      requireFits(bytes.length);
      return bytes;
    }
  }

  private static void requireFits(long size) {
    if (size > MAX_BYTES) {
      throw new BadInput("it is larger than 256 MiB. Decode fewer values at a time.");
    }
  }
}
