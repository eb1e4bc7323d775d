package dev.tuplesmith.cli.port.rewrite;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.tuplesmith.cli.port.schemas.Column;
import dev.tuplesmith.cli.port.schemas.Shape;
import dev.tuplesmith.cli.port.sites.Emit;
import dev.tuplesmith.cli.port.sites.Row;
import dev.tuplesmith.cli.port.sites.Send;
import dev.tuplesmith.cli.port.source.Program;
import dev.tuplesmith.cli.port.source.Syntax;
import dev.tuplesmith.internal.survey.files.SeenStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns emitted lists into values of schemas, and sends those through the streams' constants. */
final class EmitRewriter {
  /** With more fields than this, a reader loses count. */
  private static final int MAX_POSITIONS = 5;

  private final Workbench bench;
  private final Program program;
  private final ReadRewriter reads;
  private final Set<SeenStream> untyped = new HashSet<>();

  EmitRewriter(Workbench bench, ReadRewriter reads) {
    this.bench = bench;
    this.reads = reads;
    program = bench.program;
  }

  /** Whether an emit on the stream was left as it was. */
  boolean leftAnEmitOn(SeenStream stream) {
    return untyped.contains(stream);
  }

  void rewrite(Emit emit) {
    Optional<String> doubt =
        Optional.ofNullable(emit.doubt())
            .or(() -> bench.hazards.againstSending(emit.streams()))
            .or(() -> doubtOnValues(emit));
    boolean isAdmitted = true;
    for (Send send : emit.sends()) {
      isAdmitted &= bench.admits(Outcome.Kind.EMIT, send.call(), send.origin(), doubt);
    }
    if (!isAdmitted) {
      untyped.addAll(emit.streams());
      return;
    }
    Shape schema = bench.schemas.of(emit.streams().get(0));
    Emit.Forward forward = emit.forward();
    if (forward != null) {
      bench
          .editsOf(forward.tuple())
          .replace(emit.sends().get(0).values(), reads.valueOf(forward.tuple(), schema));
    }
    emit.rows().forEach(row -> rewrite(row, schema));
    emit.carriers().forEach(carrier -> retype(carrier, schema));
    emit.sends().forEach(send -> rewrite(send, schema));
  }

  private Optional<String> doubtOnValues(Emit emit) {
    Emit.Forward forward = emit.forward();
    if (forward != null) {
      return bench
          .hazards
          .againstReading(forward.inputs())
          .or(
              () ->
                  Optional.of("it forwards its input, which needs no change")
                      .filter(
                          any ->
                              !bench.schemas.areAlike(
                                  Stream.concat(forward.inputs().stream(), emit.streams().stream())
                                      .toList())));
    }
    return emit.rows().stream().anyMatch(row -> row.lastAdd() != null && hasComment(row))
        ? Optional.of("a comment stands among the statements that fill its list")
        : Optional.empty();
  }

  private void retype(TreePath carrier, Shape schema) {
    Edits edits = bench.editsOf(carrier);
    if (carrier.getLeaf() instanceof MethodTree method) {
      edits.replace(
          Syntax.child(carrier, method.getReturnType()),
          () -> edits.nameOf(schema.drafted().name()));
    } else if (program.spellsItsType(carrier)) {
      edits.replace(
          Syntax.child(carrier, ((VariableTree) carrier.getLeaf()).getType()),
          () -> edits.nameOf(schema.drafted().name()));
    }
  }

  private int endOf(Row row) {
    return row.lastAdd() == null
        ? program.end(row.creation())
        : program.end(row.lastAdd()) - ";".length();
  }

  private boolean hasComment(Row row) {
    return hasCommentBetween(row.creation(), row.values(), endOf(row));
  }

  private boolean hasCommentBetween(TreePath from, List<TreePath> kept, int end) {
    String text = program.fileOf(from).text();
    StringBuilder gaps = new StringBuilder();
    int at = program.start(from);
    for (TreePath part : kept) {
      gaps.append(text, at, program.start(part));
      at = program.end(part);
    }
    return gaps.append(text, at, end).indexOf("/") >= 0;
  }

  private void rewrite(Row row, Shape schema) {
    Edits edits = bench.editsOf(row.creation());
    String generated = bench.generatedOf(schema, row.creation());
    int start = program.start(row.creation());
    List<Column> columns = schema.columns();
    // A builder asks for the required fields first.
    List<Integer> order =
        IntStream.range(0, columns.size())
            .boxed()
            .sorted(Comparator.comparing(i -> columns.get(i).isNullable()))
            .toList();
    boolean mayReorder =
        order.equals(order.stream().sorted().toList())
            || row.values().stream().map(TreePath::getLeaf).allMatch(EmitRewriter::hasNoEffect);
    boolean settersAreAccessors =
        columns.stream().noneMatch(column -> column.accessor().matches("(get|is)[A-Z].*"));
    edits.replace(
        start,
        endOf(row),
        () -> {
          if (isUnclear(row, columns) && mayReorder && settersAreAccessors && !hasComment(row)) {
            List<String> calls =
                order.stream()
                    .map(
                        i ->
                            ".%s(%s)"
                                .formatted(
                                    columns.get(i).accessor(), edits.render(row.values().get(i))))
                    .toList();
            String head = generated + ".builder()";
            boolean fits =
                edits.fits(
                    start, head.length() + String.join("", calls).length() + ".build());".length());
            String gap =
                fits
                    ? ""
                    : edits.lineBreakAt(start)
                        + (startsLine(row.creation()) ? "" : edits.indentStep().repeat(2));
            return head + gap + String.join(gap, calls) + gap + ".build()";
          } else if (row.lastAdd() != null) {
            return row.values().stream()
                .map(edits::render)
                .collect(joining(", ", generated + ".of(", ")"));
          }
          int open = start + program.textOf(row.creation()).indexOf('(');
          return generated + ".of" + edits.render(open, endOf(row));
        });
  }

  private boolean startsLine(TreePath tree) {
    Edits edits = bench.editsOf(tree);
    return edits.columnOf(program.start(tree)) == edits.indentAt(program.start(tree)).length();
  }

  /**
   * Whether two values could be swapped, and neither the compiler nor their names would show it.
   */
  private boolean isUnclear(Row row, List<Column> columns) {
    List<String> unnamed =
        IntStream.range(0, columns.size())
            .filter(
                i ->
                    !program
                        .textOf(row.values().get(i))
                        .toLowerCase(Locale.ROOT)
                        .contains(columns.get(i).accessor().toLowerCase(Locale.ROOT)))
            .mapToObj(
                i ->
                    columns
                        .get(i)
                        .type()
                        .toString()
                        .replaceFirst("^(byte|short|int|long|float|double)$", "number"))
            .toList();
    return columns.size() > MAX_POSITIONS || Set.copyOf(unnamed).size() < unnamed.size();
  }

  private static boolean hasNoEffect(Tree tree) {
    return tree instanceof IdentifierTree
        || tree instanceof LiteralTree
        || (tree instanceof MemberSelectTree select && hasNoEffect(select.getExpression()))
        || (tree instanceof BinaryTree both
            && hasNoEffect(both.getLeftOperand())
            && hasNoEffect(both.getRightOperand()));
  }

  private void rewrite(Send send, Shape schema) {
    TreePath call = send.call();
    Edits edits = bench.editsOf(call);
    TreePath collector = Syntax.receiver(call).orElseThrow();
    List<TreePath> arguments = Syntax.arguments(call);
    List<TreePath> kept = new ArrayList<>(arguments);
    kept.add(0, collector);
    if (!send.fitsTypedStream() || hasCommentBetween(call, kept, program.end(call))) {
      String values = bench.generatedOf(schema, call) + ".values(";
      int start = program.start(send.values());
      int end = program.end(send.values());
      edits.replace(
          program.start(call),
          program.end(call),
          () ->
              edits.render(program.start(call), start)
                  + values
                  + edits.render(start, end)
                  + ")"
                  + edits.render(end, program.end(call)));
      return;
    }
    if (send.idIndex() >= 0) {
      kept.remove(send.idIndex() + 1);
    }
    String head =
        bench.constantOf(send.streams().get(0), call) + "." + Syntax.methodName(call) + "(";
    edits.replace(call, () -> layOut(call, head, kept.stream().map(edits::render).toList()) + ")");
  }

  /** On one line, or on the next, or on a line each: the first of these that fits. */
  private String layOut(TreePath call, String head, List<String> arguments) {
    Edits edits = bench.editsOf(call);
    int start = program.start(call);
    String inOne = String.join(", ", arguments);
    String lineBreak = edits.lineBreakAt(start);
    int length = inOne.contains("\n") ? Short.MAX_VALUE : inOne.length() + ");".length();
    if (edits.fits(start, head.length() + length)) {
      return head + inOne;
    }
    boolean fitsNext =
        edits.fits(
            start - edits.columnOf(start), lineBreak.length() - edits.lineEnd().length() + length);
    return head + lineBreak + (fitsNext ? inOne : String.join("," + lineBreak, arguments));
  }
}
