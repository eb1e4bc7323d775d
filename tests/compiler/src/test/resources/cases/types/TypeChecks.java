package types;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tuplesmith.SchemaMismatchException;
import dev.tuplesmith.compiler.Wire;
import java.util.List;
import java.util.Optional;
import org.apache.storm.tuple.Values;
import types.Sealed.Constant;
import types.Sealed.Estimate;
import types.Sealed.Expression;
import types.Sealed.Failed;
import types.Sealed.Formula;
import types.Sealed.Literal;
import types.Sealed.Ok;
import types.Sealed.Sum;
import types.Trees.Document;
import types.Trees.Folder;
import types.Trees.Node;

class TypeChecks {
  void everyTypeComesBackExactly() throws Exception {
    new Wire<>(EveryTypeTuple.SCHEMA).assertRandomValuesComeBack(1, 50);
  }

  void schemasHoldEachOther() {
    Folder inner = Trees_FolderTuple.of(List.of(new Document("photo", Optional.empty())), null);
    Document letter = new Document("letter", Optional.of(inner));

    assertCrosses(Trees_FolderTuple.SCHEMA, Trees_FolderTuple.of(List.of(letter), inner));
  }

  void aGenericRecordHoldsItself() {
    Node<String> names = new Node<>("a", List.of(new Node<>("b", List.of())));
    Node<Node<Integer>> shapes = new Node<>(new Node<>(1, List.of()), List.of());

    assertCrosses(Trees_ForestTuple.SCHEMA, new Trees.Forest(names, shapes));
  }

  void aGenericRecordFromAnUntypedProducerIsChecked() {
    Node<Node<Long>> widened = new Node<>(new Node<>(1L, List.of()), List.of());
    Values fitting = new Values(new Node<>("a", List.of()), widened);
    Values wrong = new Values(new Node<>(1, List.of()), widened);

    assertThat(Trees_ForestTuple.SCHEMA.from(fitting).shapes().label().label()).isEqualTo(1);
    assertThatThrownBy(() -> Trees_ForestTuple.SCHEMA.from(wrong))
        .isInstanceOf(SchemaMismatchException.class)
        .hasMessageContaining("names.label");
  }

  void aSchemaMayHaveNoFields() {
    assertThat(Trees_HeartbeatTuple.builder().toValues()).isEmpty();
    assertCrosses(Trees_HeartbeatTuple.SCHEMA, Trees_HeartbeatTuple.of());
  }

  void everyKindOfSealedCaseCrosses() {
    Expression known = new Sum(Constant.E, new Sum(new Literal(1), new Sealed.Legacy.Literal("2")));
    Expression body = new Sum(known, Sealed_VariableTuple.of("x"));

    assertCrosses(Sealed_FormulaTuple.SCHEMA, new Formula(body, new Estimate<>(.5), new Ok<>("y")));
    assertCrosses(Sealed_FormulaTuple.SCHEMA, new Formula(known, new Ok<>(.5), new Failed<>("no")));
  }
}
