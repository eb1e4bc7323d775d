package clashes;

import static dev.tuplesmith.compiler.Wire.assertCrosses;
import static org.assertj.core.api.Assertions.assertThat;

import clashes.jdk.Hidden;
import clashes.jdk.HiddenTuple;
import dev.tuplesmith.compiler.Wire;

class ClashChecks {
  void fieldsMayHaveTheNamesOfGeneratedCode() throws Exception {
    new Wire<>(Members_MethodsTuple.SCHEMA).assertRandomValuesComeBack(1, 5);
    new Wire<>(Members_ComponentsTuple.SCHEMA).assertRandomValuesComeBack(1, 5);
  }

  void typesMayHaveTheNamesOfGeneratedCode() throws Exception {
    new Wire<>(NestedTuple.SCHEMA).assertRandomValuesComeBack(1, 5);
    assertCrosses(HiddenTuple.SCHEMA, Hidden.sample());
  }

  void twoTypesMayShareASimpleName() throws Exception {
    new Wire<>(NamesakesTuple.SCHEMA).assertRandomValuesComeBack(1, 5);
  }

  void textStaysText() throws Exception {
    assertThat(Text$LTuple.SCHEMA.name()).isEqualTo("a \"name\"\n*/ \\u002a/ $L %s");
    assertThat(Text$LTuple.FIELDS)
        .startsWith(
            "*/ class Injected {} /*", "\\u000a \" \n {@code $T} %s <b> \ud800", "größe", "名前");
    new Wire<>(Text$LTuple.SCHEMA).assertRandomValuesComeBack(1, 5);
  }
}
