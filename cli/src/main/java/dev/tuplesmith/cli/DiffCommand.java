package dev.tuplesmith.cli;

import dev.tuplesmith.cli.builds.Build;
import dev.tuplesmith.cli.builds.Version;
import dev.tuplesmith.cli.diff.Comparison;
import dev.tuplesmith.cli.diff.Verdict;
import dev.tuplesmith.cli.diff.Wording;
import dev.tuplesmith.cli.io.Terminal;
import dev.tuplesmith.internal.type.Review;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Says whether a build reads all that an older one stored.",
    footer = {
      "  java -jar tuplesmith-cli.jar diff deployed.jar target/app.jar",
      "  java -jar tuplesmith-cli.jar diff target/app.jar"
    })
final class DiffCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "1..2",
      paramLabel = "[OLD] NEW",
      hideParamSyntax = true,
      description =
          "Jars or class folders. OLD may be a history folder, and is by default the history in"
              + " NEW.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  DiffCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Build first = Build.read(paths.get(0));
    List<Verdict> verdicts =
        paths.size() == 1
            ? Comparison.withOwnHistory(first)
            : Comparison.of(first, Build.read(paths.get(1)));
    if (json) {
      terminal.json(verdicts.stream().map(DiffCommand::asJson).toList());
    } else {
      Wording.of(verdicts).forEach(terminal::line);
    }
    return verdicts.stream().anyMatch(Verdict::isBreak) ? Main.BREAK : Main.SUCCESS;
  }

  private static Map<String, @Nullable Object> asJson(Verdict verdict) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put("schema", verdict.schema());
    object.put("change", verdict.change().toString());
    object.put("old", fingerprint(verdict.older()));
    object.put("new", fingerprint(verdict.newer()));
    object.put("break", verdict.isBreak());
    object.put("recorded", verdict.recorded());
    object.put("problems", verdict.problems());
    Review review = verdict.review();
    object.put("dropped", review == null ? List.of() : review.dropped());
    object.put("unseen", review == null ? List.of() : review.unseen());
    object.put("rollbackProblems", verdict.rollbackProblems());
    return object;
  }

  private static @Nullable String fingerprint(@Nullable Version version) {
    return version == null ? null : version.fingerprint();
  }
}
